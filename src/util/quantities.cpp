#include "util/quantities.hpp"

#include <algorithm>
#include <cmath>

#include "util/notation.hpp"

namespace plegma {

Text with_decimals(double amount, int digits) {
  const auto unit = static_cast<std::uint64_t>(std::pow(10, digits));
  const auto scaled = static_cast<std::uint64_t>(
      std::llround(std::clamp(amount, 0.0, 1e15) * static_cast<double>(unit)));
  if (digits == 0) return with_thousands(scaled);
  return in_symbols("{0}{1}{2}", with_thousands(scaled / unit), Text(".", ","),
                    std::to_string(unit + scaled % unit).substr(1));
}

Text decimal(double amount) {
  int digits = 3;
  for (auto scaled = std::llround(amount * 1000); digits > 0 && scaled % 10 == 0; scaled /= 10)
    --digits;
  return with_decimals(amount, digits);
}

double rounded_points(double points) {
  return std::round(points * 100) / 100;
}

Text points_text(double points) {
  return decimal(rounded_points(points));
}

Text amount_of_memory(std::int64_t bytes) {
  const double megabytes = static_cast<double>(bytes) / (1 << 20);
  if (megabytes >= 1024) return in_symbols("{0} GB", with_decimals(megabytes / 1024, 1));
  return in_symbols("{0} MB", with_decimals(megabytes, megabytes < 10 ? 1 : 0));
}

Text rough_duration(double seconds) {
  constexpr double kMinute = 60;
  constexpr double kHour = 60 * kMinute;
  constexpr double kDay = 24 * kHour;
  const auto rounded = [seconds](double unit) {
    const double amount = seconds / unit;
    if (amount < 3) return decimal(std::round(amount * 10) / 10);
    return decimal(amount < 20 ? std::round(amount) : std::round(amount / 5) * 5);
  };
  if (seconds < 2 * kMinute) return in_symbols("{0} s", rounded(1));
  if (seconds < 2 * kHour) return say({"{0} minutes", "{0} λεπτά"}, rounded(kMinute));
  if (seconds < 2 * kDay) return say({"{0} hours", "{0} ώρες"}, rounded(kHour));
  return say({"{0} days", "{0} ημέρες"}, rounded(kDay));
}

}  // namespace plegma
