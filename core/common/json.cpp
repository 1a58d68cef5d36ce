#include "core/common/json.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/common/error.hpp"
#include "core/common/text.hpp"

namespace palestra {

using Node = nlohmann::ordered_json;

struct Json::Document {
  explicit Document(Node value) : root(std::move(value)) {}
  Node root;
  std::string source;
};

namespace {

/// The library's own insertion searches for the key and deep-copies every member when the object grows,
/// which makes reading quadratic.
Node& append_member(Node& object, std::string key, Node value) {
  auto& members = object.get_ref<Node::object_t&>();
  if (members.size() == members.capacity()) {
    Node::object_t larger;
    larger.reserve(std::max<std::size_t>(4, members.size() * 2));
    for (auto& member : members) larger.emplace_back(member.first, std::move(member.second));
    members.swap(larger);
  }
  return members.emplace_back(std::move(key), std::move(value)).second;
}

/// Builds the tree from the parser's events, within the limits on nesting and on values.
class TreeBuilder : public nlohmann::json_sax<Node> {
 public:
  TreeBuilder(Node& root, std::string_view text, std::string_view source)
      : root_(root), text_(text), source_(source) {}

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(std::int64_t value) override { return add(value); }
  bool number_unsigned(std::uint64_t value) override { return add(value); }
  bool number_float(double value, const std::string& /*spelling*/) override { return add(value); }
  bool string(std::string& value) override { return add(std::move(value)); }
  bool binary(Node::binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Node::value_t::object); }
  bool start_array(std::size_t /*size*/) override { return open(Node::value_t::array); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }
  bool key(std::string& name) override {
    key_ = std::move(name);
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const Node::exception& /*error*/) override {
    if (trim(text_).empty())
      throw InputError(fmt::format("{}: it is empty, but JSON was expected.", source_));
    const bool cut_short = position > text_.size();
    const std::string_view before = text_.substr(0, position == 0 ? 0 : position - 1);
    const std::size_t line_start = before.rfind('\n') + 1;
    const std::size_t excerpt_start = std::max(line_start, before.size() < 30 ? 0 : before.size() - 30);
    const std::string_view excerpt = text_.substr(excerpt_start, before.size() - excerpt_start + 1);
    throw InputError(fmt::format(
        "{}: line {}, column {}: {}", source_, std::count(before.begin(), before.end(), '\n') + 1,
        count_characters(before.substr(line_start)) + 1,
        cut_short ? "the JSON ends too soon. Close its brackets and quotes, or get the whole file."
                  : fmt::format("not valid JSON at `{}`. Look for a missing or extra comma, bracket or "
                                "straight double quote.",
                                printable(trim(excerpt)))));
  }

 private:
  Node& place(Node value) {
    if (++values_ > max_json_values) {
      throw InputError(fmt::format("{}: the JSON holds more than {} values. Is it the right file?", source_,
                                   max_json_values));
    }
    if (open_.empty()) return root_ = std::move(value);
    Node& parent = *open_.back();
    if (parent.is_object()) return append_member(parent, std::move(key_), std::move(value));
    return parent.get_ref<Node::array_t&>().emplace_back(std::move(value));
  }
  bool add(Node value) {
    place(std::move(value));
    return true;
  }
  bool open(Node::value_t type) {
    if (open_.size() == max_json_depth) {
      throw InputError(fmt::format("{}: the JSON is nested more than {} deep.", source_, max_json_depth));
    }
    open_.push_back(&place(type));
    return true;
  }
  bool close() {
    open_.pop_back();
    return true;
  }

  Node& root_;
  std::string_view text_;
  std::string_view source_;
  std::vector<Node*> open_;
  std::string key_;
  int values_ = 0;
};

/// Paths are found only when a message needs one, so that reading pays nothing for them.
std::optional<std::string> path_between(const Node& from, const Node* to) {
  if (&from == to) return "";
  if (from.is_object()) {
    for (const auto& member : from.get_ref<const Node::object_t&>()) {
      if (const auto rest = path_between(member.second, to)) return "." + printable(member.first) + *rest;
    }
  } else if (from.is_array()) {
    for (std::size_t i = 0; i < from.size(); ++i) {
      if (const auto rest = path_between(from[i], to)) return fmt::format("[{}]{}", i, *rest);
    }
  }
  return std::nullopt;
}

/// Of two members with one key the last counts, as in JavaScript.
const Node* find_member(const Node& object, std::string_view key) {
  const auto& members = object.get_ref<const Node::object_t&>();
  for (auto member = members.rbegin(); member != members.rend(); ++member) {
    if (member->first == key) return &member->second;
  }
  for (auto member = members.rbegin(); member != members.rend(); ++member) {
    if (equal_ignoring_case(trim(member->first), key)) return &member->second;
  }
  return nullptr;
}

bool same_value(const Node& a, const Node& b) {
  if (a.is_primitive() || a.type() != b.type()) return a == b;
  if (a.is_array()) return std::equal(a.begin(), a.end(), b.begin(), b.end(), same_value);
  const auto& members = a.get_ref<const Node::object_t&>();
  return a.size() == b.size() && std::all_of(members.begin(), members.end(), [&](const auto& member) {
           const auto other = b.find(member.first);
           return other != b.end() && same_value(member.second, *other);
         });
}

std::string to_text(const Node& node, int indent) {
  return node.dump(indent, ' ', false, Node::error_handler_t::replace);
}

std::optional<std::int64_t> whole_number(const Node& node) {
  if (node.is_number_unsigned() && node.get<std::uint64_t>() > INT64_MAX) return std::nullopt;
  if (node.is_number_integer()) return node.get<std::int64_t>();
  if (node.is_string()) return parse_integer(trim(node.get_ref<const std::string&>()));
  if (!node.is_number_float()) return std::nullopt;
  const auto value = node.get<double>();
  if (value != std::floor(value) || std::abs(value) > 0x1p53) return std::nullopt;
  return static_cast<std::int64_t>(value);
}

}  // namespace

Json::Json() : Json(nullptr) {}
Json::Json(std::nullptr_t) : document_(std::make_unique<Document>(nullptr)) {}
Json::Json(bool value) : document_(std::make_unique<Document>(value)) {}
Json::Json(int value) : Json(static_cast<long long>(value)) {}
Json::Json(long value) : Json(static_cast<long long>(value)) {}
Json::Json(long long value) : document_(std::make_unique<Document>(value)) {}
Json::Json(unsigned value) : Json(static_cast<unsigned long long>(value)) {}
Json::Json(unsigned long value) : Json(static_cast<unsigned long long>(value)) {}
Json::Json(unsigned long long value) : document_(std::make_unique<Document>(value)) {}
Json::Json(double value) : document_(std::make_unique<Document>(value)) {}
Json::Json(const char* text) : Json(std::string(text)) {}
Json::Json(std::string_view text) : Json(std::string(text)) {}
Json::Json(const std::string& text) : document_(std::make_unique<Document>(text)) {}
Json::Json(JsonView part) : document_(std::make_unique<Document>(*part.node_)) {}
Json::Json(const Json& other) : document_(std::make_unique<Document>(*other.document_)) {}
Json::Json(Json&& other) noexcept = default;
Json::~Json() = default;

Json& Json::operator=(Json other) noexcept {
  document_.swap(other.document_);
  return *this;
}

Json Json::object() {
  return object({});
}

Json Json::object(std::initializer_list<JsonMember> members) {
  Json result;
  Node& root = result.document_->root = Node::value_t::object;
  root.get_ref<Node::object_t&>().reserve(members.size());
  for (const JsonMember& member : members) {
    append_member(root, std::string(member.key), std::move(member.value.document_->root));
  }
  return result;
}

Json Json::array() {
  Json result;
  result.document_->root = Node::value_t::array;
  return result;
}

Json Json::parse(std::string_view text, std::string_view source) {
  Json result;
  result.document_->source = source;
  TreeBuilder builder(result.document_->root, text, source);
  Node::sax_parse(text.data(), text.data() + text.size(), &builder, Node::input_format_t::json,
                  /*strict=*/true, /*ignore_comments=*/true);
  return result;
}

Json& Json::set(std::string_view key, Json value) {
  for (auto& member : document_->root.get_ref<Node::object_t&>()) {
    if (member.first == key) {
      member.second = std::move(value.document_->root);
      return *this;
    }
  }
  append_member(document_->root, std::string(key), std::move(value.document_->root));
  return *this;
}

Json& Json::set_new(std::string key, Json value) {
  append_member(document_->root, std::move(key), std::move(value.document_->root));
  return *this;
}

Json& Json::set_all(const Json& members) {
  for (const auto& member : members.view().members()) set(member.first, Json(member.second));
  return *this;
}

Json& Json::push(Json value) {
  document_->root.push_back(std::move(value.document_->root));
  return *this;
}

std::string Json::dump(int indent) const {
  return to_text(document_->root, indent);
}

JsonView Json::view() const& {
  return {document_.get(), &document_->root};
}

bool Json::operator==(const Json& other) const {
  return same_value(document_->root, other.document_->root);
}

bool JsonView::is_null() const {
  return node_->is_null();
}
bool JsonView::is_boolean() const {
  return node_->is_boolean();
}
bool JsonView::is_number() const {
  return node_->is_number();
}
bool JsonView::is_text() const {
  return node_->is_string();
}
bool JsonView::is_array() const {
  return node_->is_array();
}
bool JsonView::is_object() const {
  return node_->is_object();
}

JsonView JsonView::operator[](std::string_view key) const {
  if (!is_object()) fail_expecting(fmt::format("an object with \"{}\"", key));
  const Node* const member = find_member(*node_, key);
  if (member == nullptr) fail(fmt::format("\"{}\" is missing. Add it.", key));
  return {document_, member};
}

std::optional<JsonView> JsonView::find(std::string_view key) const {
  if (!is_object()) fail_expecting("an object in { }");
  const Node* const member = find_member(*node_, key);
  if (member == nullptr || member->is_null()) return std::nullopt;
  return JsonView(document_, member);
}

std::vector<std::pair<std::string_view, JsonView>> JsonView::members() const {
  if (!is_object()) fail_expecting("an object in { }");
  std::vector<std::pair<std::string_view, JsonView>> result;
  for (const auto& member : node_->get_ref<const Node::object_t&>()) {
    result.emplace_back(member.first, JsonView(document_, &member.second));
  }
  return result;
}

void JsonView::allow_only(std::initializer_list<std::string_view> keys) const {
  for (const auto& member : members()) {
    try {
      choose_name(member.first, {keys.begin(), keys.size()});
    } catch (const InputError& error) {
      const auto likely = likely_spelling(member.first, {keys.begin(), keys.size()});
      if (!likely) fail(error.what());
      fail(fmt::format("\"{}\" is not known. Did you mean \"{}\"?", printable(member.first), *likely));
    }
  }
}

std::vector<JsonView> JsonView::items(std::size_t max_count) const {
  if (!is_array()) fail_expecting("a list in [ ]");
  if (node_->size() > max_count) {
    fail(fmt::format("it has {} entries, and the limit is {}.", node_->size(), max_count));
  }
  std::vector<JsonView> result;
  result.reserve(node_->size());
  for (const Node& item : node_->get_ref<const Node::array_t&>()) result.push_back({document_, &item});
  return result;
}

bool JsonView::boolean() const {
  if (!is_boolean()) fail_expecting("true or false, without quotes");
  return node_->get<bool>();
}

int JsonView::integer(int min, int max) const {
  return static_cast<int>(integer64(min, max));
}

std::int64_t JsonView::integer64(std::int64_t min, std::int64_t max) const {
  const std::optional<std::int64_t> value = whole_number(*node_);
  if (!value || *value < min || *value > max) {
    fail_expecting(fmt::format("a whole number from {} to {}", min, max));
  }
  return *value;
}

double JsonView::number(double min, double max) const {
  if (!is_number()) fail_expecting("a number, without quotes");
  const auto value = node_->get<double>();
  if (value < min || value > max) fail_expecting(fmt::format("a number from {} to {}", min, max));
  return value;
}

const std::string& JsonView::text(std::size_t max_bytes) const {
  if (!is_text()) fail_expecting("text in double quotes");
  const auto& value = node_->get_ref<const std::string&>();
  if (value.size() > max_bytes) {
    fail(fmt::format("it is {} bytes long, and the limit is {}. Shorten it.", value.size(), max_bytes));
  }
  return value;
}

int JsonView::choice(std::span<const std::string_view> names) const {
  const std::string& word = text();
  try {
    return choose_name(word, names);
  } catch (const InputError& error) {
    fail(error.what());
  }
}

void JsonView::fail(std::string_view problem) const {
  std::string message = document_->source.empty() ? "" : document_->source + ": ";
  const std::string path = path_between(document_->root, node_).value_or("");
  if (!path.empty()) message += path.substr(path.front() == '.' ? 1 : 0) + ": ";
  throw InputError(message.append(problem));
}

void JsonView::fail_expecting(std::string_view expected) const {
  const std::string found = is_object()  ? "an object"
                            : is_array() ? "a list"
                                         : printable(to_text(*node_, -1), 40);
  fail(fmt::format("expected {}, found {}.", expected, found));
}

int check_format(JsonView document, std::string_view format, int newest_version) {
  const auto found = document.is_object() ? document.find("format") : std::nullopt;
  if (!found) document.fail(fmt::format("this is not a {} file: it has no \"format\".", format));
  if (!equal_ignoring_case(trim(found->text()), format)) {
    found->fail(
        fmt::format("this is a \"{}\" file, but a {} file is needed.", printable(found->text()), format));
  }
  const int version = document["version"].integer(1);
  if (version > newest_version) {
    document.fail(fmt::format("this is {} version {}, and this Palestra reads up to version {}. Upgrade it.",
                              format, version, newest_version));
  }
  return version;
}

}  // namespace palestra
