// Ternary search.

#pragma once

namespace basil {

// Where between `low` and `high` a function with one valley is least.
template <typename Function>
double PlaceOfMinimum(double low, double high, double precision,
                      Function function) {
  while (high - low > precision) {
    const double third = (high - low) / 3;
    if (function(low + third) < function(high - third)) {
      high -= third;
    } else {
      low += third;
    }
  }
  return low;
}

}  // namespace basil
