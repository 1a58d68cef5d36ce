#pragma once

#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/common/json.hpp"

// A setting is declared once, as a Field in a table. Its JSON, limits, flag, help and form follow from that.
namespace palestra {

/// A setting as flags and forms see it: one member of a JSON object.
struct Setting {
  enum class Kind { real, whole, flag, choice };

  std::string_view key;
  std::string_view help;
  Kind kind = Kind::whole;
  double min = 0;
  double max = 0;
  std::span<const std::string_view> choices;
  /// Its own flag, such as "--timeout", if it has one. A width and a height may share one, as WxH.
  std::string_view option;

  /// A flag is 0 or 1, and a choice is its index.
  Json to_json(double value) const;
  /// Throws InputError if the value is of another kind, or out of range.
  double read(JsonView value) const;
};

/// A setting, and the member of `Owner` that holds it: `real`, `whole`, `flag`, or one from choice_field.
template <typename Owner>
struct Field {
  std::string_view key;
  std::string_view help;
  double min = 0;
  double max = 0;
  double Owner::*real = nullptr;
  int Owner::*whole = nullptr;
  bool Owner::*flag = nullptr;
  std::string_view option;
  std::span<const std::string_view> choices;
  int (*get_choice)(const Owner&) = nullptr;
  void (*set_choice)(Owner&, int) = nullptr;

  Setting setting() const {
    using Kind = Setting::Kind;
    const Kind kind = real ? Kind::real : whole ? Kind::whole : flag ? Kind::flag : Kind::choice;
    return {key, help, kind, min, max, choices, option};
  }
  double get(const Owner& owner) const {
    return real ? owner.*real : whole ? owner.*whole : flag ? owner.*flag : get_choice(owner);
  }
  void set(Owner& owner, double value) const {
    if (real) owner.*real = value;
    if (whole) owner.*whole = static_cast<int>(value);
    if (flag) owner.*flag = value != 0;
    if (set_choice) set_choice(owner, static_cast<int>(value));
  }
};

/// `names` lists the enumeration's values in order.
template <typename Owner, auto member>
constexpr Field<Owner> choice_field(std::string_view key, std::string_view help,
                                    std::span<const std::string_view> names, std::string_view option = {}) {
  return {.key = key,
          .help = help,
          .option = option,
          .choices = names,
          .get_choice = [](const Owner& owner) { return static_cast<int>(owner.*member); },
          .set_choice =
              [](Owner& owner, int index) {
                owner.*member = static_cast<std::decay_t<decltype(owner.*member)>>(index);
              }};
}

template <typename Owner>
void write_fields(Json& object, const Owner& owner, std::span<const Field<Owner>> fields) {
  for (const Field<Owner>& field : fields) object.set(field.key, field.setting().to_json(field.get(owner)));
}

/// What `object` leaves out stays as it is.
template <typename Owner>
void read_fields(JsonView object, Owner& owner, std::span<const Field<Owner>> fields) {
  for (const Field<Owner>& field : fields) {
    if (const auto value = object.find(field.key)) field.set(owner, field.setting().read(*value));
  }
}

template <typename Owner>
void add_settings(std::vector<Setting>& settings, std::span<const Field<Owner>> fields) {
  for (const Field<Owner>& field : fields) settings.push_back(field.setting());
}

/// Throws InputError, with the likely spelling, if `object` has a key that is not among `known`.
void refuse_unknown_settings(JsonView object, std::span<const Setting> known);

}  // namespace palestra
