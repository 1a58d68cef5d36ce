#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "core/common/message.hpp"

// A thin front for nlohmann/json. It keeps that heavy header in one source file, and gives every reader
// the same checks and the same messages.
namespace palestra {

class JsonView;
struct JsonMember;

constexpr int max_json_depth = 32;
/// A value can take a hundred times its text in memory. The longest game's replay has about a million.
constexpr int max_json_values = 3'000'000;

/// A JSON value that is being built, or a parsed document. Objects keep their order.
class Json {
 public:
  Json();
  Json(std::nullptr_t);
  Json(bool value);
  Json(int value);
  Json(long value);
  Json(long long value);
  Json(unsigned value);
  Json(unsigned long value);
  Json(unsigned long long value);
  Json(double value);
  Json(const char* text);
  Json(std::string_view text);
  Json(const std::string& text);
  /// Null if it is empty.
  template <typename Value>
  Json(const std::optional<Value>& value) : Json(value ? Json(*value) : Json()) {}
  /// A deep copy of part of a document.
  explicit Json(JsonView part);

  Json(const Json& other);
  Json(Json&& other) noexcept;
  Json& operator=(Json other) noexcept;
  ~Json();

  static Json object();
  static Json object(std::initializer_list<JsonMember> members);
  static Json array();
  template <typename Range>
  static Json array_of(const Range& items) {
    Json list = array();
    for (const auto& item : items) list.push(item);
    return list;
  }

  /// Parses UTF-8 that a program wrote. Of two members with one key the last counts. `source` starts every
  /// message about this document. Throws InputError with the line and the column.
  static Json parse(std::string_view text, std::string_view source);
  static Json parse(std::string_view text, const Message& source);
  /// Parses the bytes of a file that a person may have written, as decode_strictly reads them. It also
  /// refuses a repeated key.
  static Json parse_file(std::string_view bytes, std::string_view source);

  /// Adds or replaces a member of an object.
  Json& set(std::string_view key, Json value);
  /// Adds a member that is known not to be there, without the search that makes a large object slow to build.
  Json& set_new(std::string key, Json value);
  /// The same for each member of another object.
  Json& set_all(const Json& members);
  Json& push(Json value);

  /// One line, or indented. Bytes that are not UTF-8 come out as U+FFFD.
  std::string dump(int indent = -1) const;

  /// Valid while this value lives and is not changed.
  JsonView view() const&;
  JsonView view() const&& = delete;

  /// Objects are equal whatever the order of their members.
  bool operator==(const Json& other) const;

 private:
  friend class JsonView;
  struct Document;
  std::unique_ptr<Document> document_;
};

struct JsonMember {
  std::string_view key;
  /// Mutable, so that it can be moved out of an initializer list.
  mutable Json value;
};

/// Checked reading of one value. A wrong type or range throws InputError with the source and the path:
/// "replay.json: players[1].start.x: expected a whole number from 0 to 29, found 31."
class JsonView {
 public:
  bool is_null() const;
  bool is_boolean() const;
  bool is_number() const;
  bool is_text() const;
  bool is_array() const;
  bool is_object() const;

  /// A member that must be there. Keys match in any letter case.
  JsonView operator[](std::string_view key) const;
  /// A member that may be absent or null.
  std::optional<JsonView> find(std::string_view key) const;
  std::vector<std::pair<std::string_view, JsonView>> members() const;
  /// Refuses any other key, suggesting the nearest one: for files in which a typo would go unnoticed.
  void allow_only(std::span<const std::string_view> keys) const;
  void allow_only(std::initializer_list<std::string_view> keys) const {
    allow_only(std::span(keys.begin(), keys.size()));
  }

  std::vector<JsonView> items(std::size_t max_count = SIZE_MAX) const;

  bool boolean() const;
  /// Also takes 3.0 and "3", as spreadsheets and people write them.
  int integer(int min = INT32_MIN, int max = INT32_MAX) const;
  std::int64_t integer64(std::int64_t min = INT64_MIN, std::int64_t max = INT64_MAX) const;
  double number(double min = -1e300, double max = 1e300) const;
  const std::string& text(std::size_t max_bytes = SIZE_MAX) const;
  /// The index of this text among `names`, in any letter case.
  int choice(std::span<const std::string_view> names) const;

  /// Throws InputError about this value.
  [[noreturn]] void fail(const Message& problem) const;
  [[noreturn]] void fail(std::string_view problem) const;

 private:
  friend class Json;
  JsonView(const Json::Document* document, const nlohmann::ordered_json* node)
      : document_(document), node_(node) {}
  [[noreturn]] void fail_expecting(const Message& wanted) const;

  const Json::Document* document_;
  const nlohmann::ordered_json* node_;
};

/// Checks the "format" and "version" that every stored file starts with, and returns the version.
/// A file from a newer release is refused by name.
int check_format(JsonView document, std::string_view format, int newest_version);

}  // namespace palestra
