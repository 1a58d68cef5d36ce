#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace palestra::darwin {

/// Writes values as bytes, or reads them back. One function can describe a format for both, so that they
/// cannot drift apart. A reader throws InputError on anything that is cut short or out of range. A writer
/// changes none of the values that it is given.
class Archive {
 public:
  Archive() = default;
  explicit Archive(std::string_view bytes) : reading_(true), rest_(bytes) {}

  bool reading() const { return reading_; }
  const std::string& written() const { return written_; }
  bool exhausted() const { return rest_.empty(); }

  /// Also for flags and enumerations.
  template <typename Whole>
  void whole(Whole& value, std::int64_t min, std::int64_t max) {
    const std::int64_t found = transfer_whole(static_cast<std::int64_t>(value), min, max);
    if (reading_) value = static_cast<Whole>(found);
  }
  /// Any value of a type of up to 32 bits.
  template <typename Whole>
  void whole(Whole& value) {
    whole(value, std::numeric_limits<Whole>::min(), std::numeric_limits<Whole>::max());
  }
  void bits(std::uint64_t& value);
  void real(float& value, double min, double max);
  void real(double& value, double min, double max);
  void text(std::string& value);

  /// Its size, and then `each` of its items. A reader adds them one by one, so a false size claims no memory.
  template <typename Item, typename Each>
  void list(std::vector<Item>& items, std::size_t most, Each each) {
    std::size_t size = items.size();
    whole(size, 0, static_cast<std::int64_t>(most));
    if (reading_) items.clear();
    for (std::size_t i = 0; i < size; ++i) each(reading_ ? items.emplace_back() : items[i]);
  }

  /// Only a reader checks.
  void require(bool condition) const;

 private:
  std::int64_t transfer_whole(std::int64_t value, std::int64_t min, std::int64_t max);
  std::uint64_t transfer_bytes(std::uint64_t value, int count);

  bool reading_ = false;
  std::string_view rest_;
  std::string written_;
};

/// A bound for counts, which leaves room to go on counting.
constexpr std::int64_t max_archived_count = std::int64_t{1} << 53;

std::string to_base64(std::string_view bytes);
/// Throws InputError.
std::string from_base64(std::string_view text);

}  // namespace palestra::darwin
