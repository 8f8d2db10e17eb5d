// Self-contained report pages: one file, no scripts, nothing fetched.

#pragma once

#include <string>
#include <vector>

#include "absl/strings/string_view.h"

namespace basil {

// Makes any text safe in an element or a quoted attribute.
std::string EscapeHtml(absl::string_view text);

// Cells are text, and the first row is the heading.
std::string HtmlTable(const std::vector<std::vector<std::string>>& rows);

// `title` is text and `body` is HTML. Class `row` lays its children side by
// side.
std::string HtmlPage(absl::string_view title, absl::string_view body);

// What every such page with this title holds near its start.
std::string PageSignature(absl::string_view title);

}  // namespace basil
