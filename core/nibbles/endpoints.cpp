#include "core/nibbles/endpoints.hpp"

#include <algorithm>

#include "core/common/error.hpp"
#include "core/common/text.hpp"

namespace palestra::nibbles {
namespace {

constexpr std::string_view endpoints_format = "palestra-endpoints";
constexpr int endpoints_version = 1;

constexpr std::string_view builtin_prefix = "builtin:";
constexpr std::string_view person_prefix = "person:";

std::string optional_text(JsonView json, std::string_view key, std::size_t max_bytes) {
  const std::optional<JsonView> value = json.find(key);
  if (!value) return "";
  // A team may be called 42.
  return value->is_number() ? Json(*value).dump() : std::string(trim(value->text(max_bytes)));
}

}  // namespace

Driver parse_driver(std::string_view text) {
  const std::string lower = lower_case(trim(text));
  if (lower.starts_with(builtin_prefix)) {
    return static_cast<Builtin>(choose_name(lower.substr(builtin_prefix.size()), builtin_names));
  }
  if (lower.starts_with(person_prefix)) {
    return static_cast<Person>(choose_name(lower.substr(person_prefix.size()), person_names));
  }
  if (std::count(builtin_names.begin(), builtin_names.end(), lower) > 0) {
    throw InputError(Message("endpoint.bare-builtin", {{"name", lower}}));
  }
  return parse_url(text);
}

std::string to_text(const Driver& driver) {
  if (const auto* const builtin = std::get_if<Builtin>(&driver)) {
    return std::string(builtin_prefix).append(builtin_names[static_cast<int>(*builtin)]);
  }
  if (const auto* const person = std::get_if<Person>(&driver)) {
    return std::string(person_prefix).append(person_names[static_cast<int>(*person)]);
  }
  return std::get_if<Url>(&driver)->text();
}

std::string Endpoint::label() const {
  if (!name.empty()) return name;
  if (!description.empty()) return printable(description, 40);
  if (url() != nullptr) return printable(url()->authority(), 60);
  const std::string text = to_text(driver);
  return text.substr(text.find(':') + 1);
}

std::vector<Identity> identities_of(std::span<const Endpoint> players) {
  std::vector<Identity> identities;
  for (const Endpoint& player : players) identities.push_back(player.identity());
  return identities;
}

bool all_stateless(std::span<const Endpoint> players) {
  return std::all_of(players.begin(), players.end(),
                     [](const Endpoint& player) { return player.url() == nullptr || player.stateless; });
}

Endpoint read_endpoint(JsonView json) {
  Endpoint endpoint;
  const JsonView url = json["url"];
  const std::string& address = url.text(max_url_bytes);
  try {
    endpoint.driver = parse_driver(address);
  } catch (const InputError& error) {
    url.fail(error.message());
  }
  endpoint.name = optional_text(json, "name", max_name_bytes);
  endpoint.description = optional_text(json, "description", max_description_bytes);
  endpoint.color = optional_text(json, "color", max_color_bytes);
  if (const auto stateless = json.find("stateless")) endpoint.stateless = stateless->boolean();
  return endpoint;
}

Json to_json(const Endpoint& endpoint) {
  Json json = Json::object({{"name", endpoint.name}});
  if (!endpoint.description.empty()) json.set("description", endpoint.description);
  if (!endpoint.color.empty()) json.set("color", endpoint.color);
  json.set("url", to_text(endpoint.driver));
  if (endpoint.stateless) json.set("stateless", true);
  return json;
}

std::vector<Endpoint> read_endpoints(std::string_view bytes, std::string_view source) {
  check_size(bytes.size(), max_endpoints_bytes, source);
  const Json json = Json::parse_file(bytes, source);
  const JsonView document = json.view();
  // Files written for the 2017 host name no format.
  if (document.is_object() && document.find("format")) {
    check_format(document, endpoints_format, endpoints_version);
  }
  std::vector<Endpoint> endpoints;
  for (const JsonView entry : (document.is_array() ? document : document["endpoints"]).items(max_endpoints)) {
    endpoints.push_back(read_endpoint(entry));
  }
  return endpoints;
}

Json endpoints_json(std::span<const Endpoint> endpoints) {
  Json list = Json::array();
  int id = 0;
  for (const Endpoint& endpoint : endpoints) list.push(to_json(endpoint).set("id", ++id));
  return Json::object(
      {{"format", endpoints_format}, {"version", endpoints_version}, {"endpoints", std::move(list)}});
}

}  // namespace palestra::nibbles
