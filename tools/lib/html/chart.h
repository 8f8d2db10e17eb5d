// Charts as SVG, which stands alone as a picture or goes straight into a page.

#pragma once

#include <span>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"

namespace basil {

// What every chart holds near its start.
inline constexpr absl::string_view kChartSignature =
    "text-anchor='middle'><rect width=";

struct Series {
  struct Point {
    double x;
    double y;
    double error = 0;  // A bar reaches this far above and below.
  };

  std::string name;
  std::vector<Point> points;
};

// The axes fit the points, which must be finite.
std::string LineChart(const std::vector<Series>& series,
                      absl::string_view x_label, absl::string_view y_label);

// 64 numbers in reading order, green above their median and red below it.
std::string BoardHeatMap(std::span<const int, 64> values);

}  // namespace basil
