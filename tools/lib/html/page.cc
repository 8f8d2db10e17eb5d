#include "tools/lib/html/page.h"

#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"

namespace basil {
namespace {

constexpr absl::string_view kStyle = R"(
body { font: 15px/1.5 system-ui, sans-serif; color: #1f2a24; background: #fbfcfa;
       max-width: 62rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
h1, h2 { color: #25603f; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .2rem .8rem; text-align: right; border-bottom: 1px solid #dfe6df; }
th:first-child, td:first-child { text-align: left; }
svg { max-width: 100%; height: auto; }
figure { margin: 0; }
.row { display: flex; flex-wrap: wrap; gap: 1rem; }
)";

}  // namespace

std::string EscapeHtml(absl::string_view text) {
  return absl::StrReplaceAll(text, {{"&", "&amp;"},
                                    {"<", "&lt;"},
                                    {">", "&gt;"},
                                    {"\"", "&quot;"},
                                    {"'", "&#39;"}});
}

std::string HtmlTable(const std::vector<std::vector<std::string>>& rows) {
  std::string html = "<table>\n";
  for (const auto& row : rows) {
    const char* tag = &row == &rows.front() ? "th" : "td";
    html += "<tr>";
    for (const std::string& cell : row) {
      absl::StrAppend(&html, "<", tag, ">", EscapeHtml(cell), "</", tag, ">");
    }
    html += "</tr>\n";
  }
  return html + "</table>\n";
}

std::string PageSignature(absl::string_view title) {
  return absl::StrCat(
      "<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n"
      "<meta name=viewport content='width=device-width, "
      "initial-scale=1'>\n<title>",
      EscapeHtml(title), "</title>\n");
}

std::string HtmlPage(absl::string_view title, absl::string_view body) {
  return absl::StrCat(PageSignature(title), "<style>", kStyle, "</style>\n<h1>",
                      EscapeHtml(title), "</h1>\n", body, "</html>\n");
}

}  // namespace basil
