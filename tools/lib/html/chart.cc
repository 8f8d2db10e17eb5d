#include "tools/lib/html/chart.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "tools/lib/html/page.h"

namespace basil {
namespace {

constexpr int kWidth = 720;
constexpr int kHeight = 380;
constexpr int kLeft = 84;
constexpr int kRight = kWidth - 24;
constexpr int kTop = 36;
constexpr int kBottom = kHeight - 48;
constexpr std::array kColours = {"#25804f", "#c8551b", "#2b63b5", "#8a46a8"};

// Runs between round numbers that enclose the data.
class Axis {
 public:
  Axis(const std::vector<Series>& series, double Series::Point::* coordinate,
       int from_pixel, int to_pixel)
      : from_pixel_(from_pixel), to_pixel_(to_pixel) {
    double low = std::numeric_limits<double>::max();
    double high = -low;
    for (const Series& line : series) {
      for (const Series::Point& point : line.points) {
        const double error = coordinate == &Series::Point::y ? point.error : 0;
        low = std::min(low, point.*coordinate - error);
        high = std::max(high, point.*coordinate + error);
      }
    }
    if (low > high) low = high = 0;
    const double rough = (high > low ? high - low : 1) / 6;
    const double power = std::pow(10, std::floor(std::log10(rough)));
    step_ = power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : 2);
    first_ = std::floor(low / step_);
    steps_ = std::max(static_cast<int>(std::ceil(high / step_) - first_), 1);
  }

  std::vector<double> Ticks() const {
    std::vector<double> ticks(steps_ + 1);
    for (int i = 0; i <= steps_; ++i) ticks[i] = (first_ + i) * step_;
    return ticks;
  }
  double Pixel(double value) const {
    return from_pixel_ +
           (value / step_ - first_) / steps_ * (to_pixel_ - from_pixel_);
  }

 private:
  int from_pixel_;
  int to_pixel_;
  double step_;
  double first_;  // In steps from zero.
  int steps_;
};

std::string Svg(int width, int height, int font_size,
                absl::string_view content) {
  return absl::StrFormat(
      "<svg xmlns='http://www.w3.org/2000/svg' width='%1$d' height='%2$d' "
      "viewBox='0 0 %1$d %2$d' font-family='sans-serif' font-size='%3$d' "
      "text-anchor='middle'><rect width='%1$d' height='%2$d' fill='white'/>\n"
      "%4$s</svg>\n",
      width, height, font_size, content);
}

std::string Text(double x, double y, absl::string_view text,
                 absl::string_view attributes = "") {
  return absl::StrFormat("<text x='%.1f' y='%.1f' dy='.35em' %s>%s</text>\n", x,
                         y, attributes, EscapeHtml(text));
}

std::string Grid(const Axis& x, const Axis& y) {
  std::string path;
  std::string labels;
  for (const double tick : x.Ticks()) {
    absl::StrAppendFormat(&path, "M%.1f %dV%d", x.Pixel(tick), kTop, kBottom);
    labels += Text(x.Pixel(tick), kBottom + 14, absl::StrCat(tick));
  }
  for (const double tick : y.Ticks()) {
    absl::StrAppendFormat(&path, "M%d %.1fH%d", kLeft, y.Pixel(tick), kRight);
    labels +=
        Text(kLeft - 6, y.Pixel(tick), absl::StrCat(tick), "text-anchor='end'");
  }
  return absl::StrCat("<path stroke='#e2e8e2' d='", path, "'/>\n", labels);
}

std::string ErrorBars(const Series& series, const Axis& x, const Axis& y,
                      const char* colour) {
  std::string path;
  for (const Series::Point& point : series.points) {
    if (point.error == 0) continue;
    absl::StrAppendFormat(&path, "M%.1f %.1fh8h-4V%.1fh-4h8",
                          x.Pixel(point.x) - 4, y.Pixel(point.y + point.error),
                          y.Pixel(point.y - point.error));
  }
  if (path.empty()) return "";
  return absl::StrCat("<path fill='none' stroke='", colour, "' d='", path,
                      "'/>\n");
}

}  // namespace

std::string LineChart(const std::vector<Series>& series,
                      absl::string_view x_label, absl::string_view y_label) {
  const Axis x(series, &Series::Point::x, kLeft, kRight);
  const Axis y(series, &Series::Point::y, kBottom, kTop);
  std::string svg = Grid(x, y);
  svg += Text((kLeft + kRight) / 2.0, kHeight - 12, x_label);
  svg += Text(-(kTop + kBottom) / 2.0, 12, y_label, "transform='rotate(-90)'");
  for (int i = 0; i < std::ssize(series); ++i) {
    const char* colour = kColours[i % kColours.size()];
    absl::StrAppend(&svg, "<polyline fill='none' stroke-width='2' stroke='",
                    colour, "' points='");
    for (const Series::Point& point : series[i].points) {
      absl::StrAppendFormat(&svg, "%.1f,%.1f ", x.Pixel(point.x),
                            y.Pixel(point.y));
    }
    svg += "'/>\n" + ErrorBars(series[i], x, y, colour);
    svg += Text(kLeft + 60 + 150 * i, kTop / 2.0, series[i].name,
                absl::StrCat("font-weight='bold' fill='", colour, "'"));
  }
  return Svg(kWidth, kHeight, 13, svg);
}

std::string BoardHeatMap(std::span<const int, 64> values) {
  constexpr int kCell = 29;
  std::vector<int> sorted(values.begin(), values.end());
  std::ranges::sort(sorted);
  const int median = sorted[32];
  // A few extreme squares must not wash out the rest.
  const double spread = std::max({sorted[60] - median, median - sorted[3], 1});

  std::string svg;
  for (int i = 0; i < 64; ++i) {
    const int left = i % 8 * kCell;
    const int top = i / 8 * kCell;
    const double heat = std::clamp((values[i] - median) / spread, -1.0, 1.0);
    absl::StrAppendFormat(
        &svg,
        "<path d='M%1$d %2$dh%3$dv%3$dh-%3$dz' fill='%4$s' opacity='%5$.2f'/>",
        left, top, kCell, heat > 0 ? "#3da86b" : "#e0653a", std::abs(heat));
    svg += Text(left + kCell / 2.0, top + kCell / 2.0, absl::StrCat(values[i]));
  }
  return Svg(8 * kCell, 8 * kCell, 11, svg);
}

}  // namespace basil
