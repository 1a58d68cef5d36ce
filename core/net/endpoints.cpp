#include "core/net/endpoints.hpp"

#include <algorithm>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/net/url.hpp"

namespace palestra::net {
namespace {

constexpr std::string_view endpoints_format = "palestra-endpoints";
constexpr int endpoints_version = 1;

std::string optional_text(JsonView json, std::string_view key, std::size_t max_bytes) {
  const std::optional<JsonView> value = json.find(key);
  if (!value) return "";
  // A team may be called 42.
  return value->is_number() ? Json(*value).dump() : std::string(trim(value->text(max_bytes)));
}

}  // namespace

std::string Endpoint::label() const {
  if (!name.empty()) return name;
  if (!description.empty()) return printable(description, 40);
  if (url.starts_with("http")) return printable(parse_url(url).authority(), 60);
  return printable(url.substr(url.find(':') + 1), 60);
}

std::string spell_player(std::string_view text, std::span<const std::string_view> builtins) {
  const std::string lower = lower_case(trim(text));
  if (lower.starts_with(builtin_prefix)) {
    return std::string(builtin_prefix)
        .append(builtins[choose_name(lower.substr(builtin_prefix.size()), builtins)]);
  }
  if (is_command(lower)) {
    std::string player = std::string(command_prefix).append(trim(trim(text).substr(command_prefix.size())));
    // What is shown before it runs must be all that runs.
    if (parse_command(player).text.empty() || printable(player, max_url_bytes) != player) {
      throw InputError(Message("player.bad-command", {{"text", printable(text)}, {"limit", max_url_bytes}}));
    }
    return player;
  }
  if (lower.starts_with(person_prefix))
    throw InputError(Message("player.person", {{"text", printable(lower)}}));
  if (std::count(builtins.begin(), builtins.end(), lower) > 0) {
    throw InputError(Message("player.bare-builtin", {{"name", lower}}));
  }
  return parse_url(text).text();
}

Command parse_command(std::string_view player) {
  const std::string_view text = player.substr(command_prefix.size());
  const std::size_t mark = text.rfind(" @/");
  if (mark == std::string_view::npos || text.find(' ', mark + 1) != std::string_view::npos)
    return {std::string(text)};
  return {std::string(trim(text.substr(0, mark))), std::string(text.substr(mark + 2))};
}

Endpoint read_endpoint(JsonView json, const SpellPlayer& spell) {
  Endpoint endpoint;
  const JsonView url = json["url"];
  const std::string& address = url.text(max_url_bytes);
  try {
    endpoint.url = spell(address);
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
  json.set("url", endpoint.url);
  if (endpoint.stateless) json.set("stateless", true);
  return json;
}

std::vector<Endpoint> read_endpoints(std::string_view bytes, std::string_view source,
                                     const SpellPlayer& spell) {
  check_size(bytes.size(), max_endpoints_bytes, source);
  const Json json = Json::parse_file(bytes, source);
  const JsonView document = json.view();
  // Files written for the 2017 host name no format.
  if (document.is_object() && document.find("format")) {
    check_format(document, endpoints_format, endpoints_version);
  }
  std::vector<Endpoint> endpoints;
  for (const JsonView entry : (document.is_array() ? document : document["endpoints"]).items(max_endpoints)) {
    endpoints.push_back(read_endpoint(entry, spell));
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

}  // namespace palestra::net
