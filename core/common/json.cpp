#include "core/common/json.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/common/error.hpp"
#include "core/common/text.hpp"

namespace palestra {

using Node = nlohmann::ordered_json;

struct Json::Document {
  explicit Document(Node value) : root(std::move(value)) {}
  Node root;
  Message source;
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

/// Hands text to the parser, which says how far it has read only when it fails.
struct Cursor {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  reference operator*() const { return **at; }
  void operator++() const { ++*at; }
  bool operator!=(const Cursor& other) const { return *at != *other.at; }

  const char** at;
};

enum class RepeatedKeys { allowed, refused };

/// Builds the tree from the parser's events, within the limits on nesting and on values. The library's own
/// builder has no limits, and takes quadratic time both for a large object and when given a callback.
class TreeBuilder : public nlohmann::json_sax<Node> {
 public:
  TreeBuilder(std::string_view text, const Message& source, RepeatedKeys repeats)
      : text_(text), source_(source), repeats_(repeats) {}

  Node build() {
    const char* end = text_.data() + text_.size();
    Node::sax_parse(Cursor{&next_}, Cursor{&end}, this, Node::input_format_t::json, /*strict=*/true,
                    /*ignore_comments=*/true);
    return std::move(root_);
  }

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
    if (repeats_ == RepeatedKeys::refused && !open_.back().keys.insert(lower_case(trim(name))).second) {
      throw InputError(Message("json.repeated-key", {{"key", printable(name, 40)}})
                           .at(source_.english(), std::count(text_.data(), next_, '\n') + 1));
    }
    key_ = std::move(name);
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const Node::exception& /*error*/) override {
    if (trim(text_).empty()) throw InputError(Message("json.empty").at(source_));
    const bool cut_short = position > text_.size();
    const std::string_view before = text_.substr(0, position == 0 ? 0 : position - 1);
    const std::size_t line_start = before.rfind('\n') + 1;
    const std::size_t excerpt_start = std::max(line_start, before.size() < 30 ? 0 : before.size() - 30);
    const std::string_view excerpt = text_.substr(excerpt_start, before.size() - excerpt_start + 1);
    const Message problem =
        cut_short ? Message("json.cut-short") : Message("json.invalid", {{"text", printable(trim(excerpt))}});
    throw InputError(Message("json.place", {{"line", std::count(before.begin(), before.end(), '\n') + 1},
                                            {"column", count_characters(before.substr(line_start)) + 1},
                                            {"problem", problem}})
                         .at(source_));
  }

 private:
  struct Container {
    Node* node;
    std::set<std::string> keys;
  };

  Node& place(Node value) {
    if (++values_ > max_json_values) {
      throw InputError(Message("json.too-many-values", {{"limit", max_json_values}}).at(source_));
    }
    if (open_.empty()) return root_ = std::move(value);
    Node& parent = *open_.back().node;
    if (parent.is_object()) return append_member(parent, std::move(key_), std::move(value));
    return parent.get_ref<Node::array_t&>().emplace_back(std::move(value));
  }
  bool add(Node value) {
    place(std::move(value));
    return true;
  }
  bool open(Node::value_t type) {
    if (open_.size() == max_json_depth) {
      throw InputError(Message("json.too-deep", {{"limit", max_json_depth}}).at(source_));
    }
    open_.push_back({&place(type)});
    return true;
  }
  bool close() {
    open_.pop_back();
    return true;
  }

  Node root_;
  std::string_view text_;
  const Message& source_;
  RepeatedKeys repeats_;
  const char* next_ = text_.data();
  std::vector<Container> open_;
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
  result.document_->root = Node::value_t::object;
  result.document_->root.get_ref<Node::object_t&>().reserve(members.size());
  for (const JsonMember& member : members) result.set_new(std::string(member.key), std::move(member.value));
  return result;
}

Json Json::array() {
  Json result;
  result.document_->root = Node::value_t::array;
  return result;
}

Json Json::parse(std::string_view text, std::string_view source) {
  return parse(text, Message::verbatim(source));
}

Json Json::parse(std::string_view text, const Message& source) {
  Json result;
  result.document_->source = source;
  result.document_->root = TreeBuilder(text, source, RepeatedKeys::allowed).build();
  return result;
}

Json Json::parse_file(std::string_view bytes, std::string_view source) {
  Json result;
  Document& document = *result.document_;
  document.source = Message::verbatim(source);
  document.root = TreeBuilder(decode_strictly(bytes, source), document.source, RepeatedKeys::refused).build();
  return result;
}

Json& Json::set(std::string_view key, Json value) {
  const auto member = document_->root.find(std::string(key));
  if (member == document_->root.end()) return set_new(std::string(key), std::move(value));
  *member = std::move(value.document_->root);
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
  return Node::diff(document_->root, other.document_->root).empty();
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
  if (!is_object()) fail_expecting(Message("json.object-with", {{"key", key}}));
  const Node* const member = find_member(*node_, key);
  if (member == nullptr) fail(Message("json.missing", {{"key", key}}));
  return {document_, member};
}

std::optional<JsonView> JsonView::find(std::string_view key) const {
  if (!is_object()) fail_expecting(Message("json.object"));
  const Node* const member = find_member(*node_, key);
  if (member == nullptr || member->is_null()) return std::nullopt;
  return JsonView(document_, member);
}

std::vector<std::pair<std::string_view, JsonView>> JsonView::members() const {
  if (!is_object()) fail_expecting(Message("json.object"));
  std::vector<std::pair<std::string_view, JsonView>> result;
  for (const auto& member : node_->get_ref<const Node::object_t&>()) {
    result.emplace_back(member.first, JsonView(document_, &member.second));
  }
  return result;
}

void JsonView::allow_only(std::span<const std::string_view> keys) const {
  for (const auto& member : members()) {
    try {
      choose_name(member.first, keys);
    } catch (const InputError& error) {
      const auto likely = likely_spelling(member.first, keys);
      fail(likely ? Message("text.misspelt", {{"word", printable(member.first)}, {"guess", *likely}})
                  : error.message());
    }
  }
}

std::vector<JsonView> JsonView::items(std::size_t max_count) const {
  if (!is_array()) fail_expecting(Message("json.list"));
  if (node_->size() > max_count) {
    fail(Message("json.too-many-entries", {{"count", node_->size()}, {"limit", max_count}}));
  }
  std::vector<JsonView> result;
  result.reserve(node_->size());
  for (const Node& item : node_->get_ref<const Node::array_t&>()) result.push_back({document_, &item});
  return result;
}

bool JsonView::boolean() const {
  if (!is_boolean()) fail_expecting(Message("json.boolean"));
  return node_->get<bool>();
}

int JsonView::integer(int min, int max) const {
  return static_cast<int>(integer64(min, max));
}

std::int64_t JsonView::integer64(std::int64_t min, std::int64_t max) const {
  const std::optional<std::int64_t> value = whole_number(*node_);
  if (!value || *value < min || *value > max) {
    fail_expecting(Message("json.whole-number", {{"min", min}, {"max", max}}));
  }
  return *value;
}

double JsonView::number(double min, double max) const {
  if (!is_number()) fail_expecting(Message("json.number"));
  const auto value = node_->get<double>();
  if (value < min || value > max)
    fail_expecting(Message("json.number-between", {{"min", min}, {"max", max}}));
  return value;
}

const std::string& JsonView::text(std::size_t max_bytes) const {
  if (!is_text()) fail_expecting(Message("json.text"));
  const auto& value = node_->get_ref<const std::string&>();
  if (value.size() > max_bytes) {
    fail(Message("json.too-long", {{"bytes", value.size()}, {"limit", max_bytes}}));
  }
  return value;
}

int JsonView::choice(std::span<const std::string_view> names) const {
  const std::string& word = text();
  try {
    return choose_name(word, names);
  } catch (const InputError& error) {
    fail(error.message());
  }
}

void JsonView::fail(const Message& problem) const {
  const std::string path = path_between(document_->root, node_).value_or("");
  throw InputError(problem.at(path.substr(path.starts_with('.') ? 1 : 0)).at(document_->source));
}

void JsonView::fail(std::string_view problem) const {
  fail(Message::verbatim(problem));
}

void JsonView::fail_expecting(const Message& wanted) const {
  const Message found = is_object()  ? Message("json.an-object")
                        : is_array() ? Message("json.a-list")
                                     : Message::verbatim(printable(to_text(*node_, -1), 40));
  fail(Message("json.expected", {{"wanted", wanted}, {"found", found}}));
}

int check_format(JsonView document, std::string_view format, int newest_version) {
  const auto found = document.is_object() ? document.find("format") : std::nullopt;
  if (!found) document.fail(Message("json.no-format", {{"format", format}}));
  if (!equal_ignoring_case(trim(found->text()), format)) {
    found->fail(Message("json.other-format", {{"found", printable(found->text())}, {"format", format}}));
  }
  const int version = document["version"].integer(1);
  if (version > newest_version) {
    document.fail(
        Message("json.newer-version", {{"format", format}, {"found", version}, {"newest", newest_version}}));
  }
  return version;
}

}  // namespace palestra
