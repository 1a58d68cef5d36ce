#include "core/nibbles/endpoints.hpp"

#include <algorithm>

#include "core/common/error.hpp"
#include "core/common/text.hpp"

namespace palestra::nibbles {
namespace {

using net::builtin_prefix;
using net::person_prefix;

std::string spell_driver(std::string_view text) {
  return to_text(parse_driver(text));
}

net::Endpoint as_listed(const Endpoint& endpoint) {
  return {to_text(endpoint.driver), endpoint.name, endpoint.description, endpoint.color, endpoint.stateless};
}

Endpoint from_listed(const net::Endpoint& listed) {
  return {parse_driver(listed.url), listed.name, listed.description, listed.color, listed.stateless};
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
  if (net::is_command(lower)) throw InputError(Message("player.command", {{"text", printable(text)}}));
  return net::parse_url(net::spell_player(text, builtin_names));
}

std::string to_text(const Driver& driver) {
  if (const auto* const builtin = std::get_if<Builtin>(&driver)) {
    return std::string(builtin_prefix).append(builtin_names[static_cast<int>(*builtin)]);
  }
  if (const auto* const person = std::get_if<Person>(&driver)) {
    return std::string(person_prefix).append(person_names[static_cast<int>(*person)]);
  }
  return std::get_if<net::Url>(&driver)->text();
}

std::string Endpoint::label() const {
  return as_listed(*this).label();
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
  return from_listed(net::read_endpoint(json, spell_driver));
}

Json to_json(const Endpoint& endpoint) {
  return to_json(as_listed(endpoint));
}

std::vector<Endpoint> read_endpoints(std::string_view bytes, std::string_view source) {
  std::vector<Endpoint> endpoints;
  for (const net::Endpoint& listed : net::read_endpoints(bytes, source, spell_driver))
    endpoints.push_back(from_listed(listed));
  return endpoints;
}

Json endpoints_json(std::span<const Endpoint> endpoints) {
  std::vector<net::Endpoint> listed(endpoints.size());
  std::transform(endpoints.begin(), endpoints.end(), listed.begin(), as_listed);
  return net::endpoints_json(listed);
}

}  // namespace palestra::nibbles
