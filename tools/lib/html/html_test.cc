#include "gmock/gmock.h"
#include "gtest/gtest.h"
#include "tools/lib/html/chart.h"
#include "tools/lib/html/page.h"

namespace basil {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(HtmlTest, TextStaysText) {
  const std::string text = "<script>'\"&";
  EXPECT_EQ(EscapeHtml(text), "&lt;script&gt;&#39;&quot;&amp;");
  EXPECT_THAT(
      HtmlPage(text, HtmlTable({{text}}) + LineChart({{text, {}}}, text, text)),
      Not(HasSubstr("<script")));
}

TEST(ChartTest, PointsSpanThePlot) {
  EXPECT_THAT(LineChart({{"rise", {{0, 0}, {10, 10}}}}, "x", "y"),
              HasSubstr("points='84.0,332.0 696.0,36.0 '"));
  EXPECT_THAT(LineChart({{"one point", {{3, 3}}}}, "x", "y"),
              Not(HasSubstr("nan")));
}

}  // namespace
}  // namespace basil
