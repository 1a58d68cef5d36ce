#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/common/json.hpp"
#include "core/net/endpoints.hpp"
#include "core/net/url.hpp"
#include "core/nibbles/builtins.hpp"
#include "core/nibbles/replay.hpp"

// The players of endpoints.json.
namespace palestra::nibbles {

/// What a person steers with. People play in the page only.
enum class Person : std::uint8_t { arrows, wasd, pads };
constexpr std::array<std::string_view, 3> person_names{"arrows", "wasd", "pads"};

using Driver = std::variant<net::Url, Builtin, Person>;

/// A URL, "builtin:NAME" or "person:NAME". Throws InputError.
Driver parse_driver(std::string_view text);
std::string to_text(const Driver& driver);

struct Endpoint {
  Driver driver;
  std::string name;
  std::string description;
  /// A CSS colour, or empty.
  std::string color;
  /// The bot keeps nothing between requests, so it can be in several games at once.
  bool stateless = false;

  /// Null unless it is an HTTP bot.
  const net::Url* url() const { return std::get_if<net::Url>(&driver); }
  /// Its name, or failing that something to know it by.
  std::string label() const;
  Identity identity() const { return {label(), color, to_text(driver)}; }
};

std::vector<Identity> identities_of(std::span<const Endpoint> players);

/// Whether these players may be in several games at once.
bool all_stateless(std::span<const Endpoint> players);

Endpoint read_endpoint(JsonView json);
Json to_json(const Endpoint& endpoint);

/// Reads a file's bytes, in any encoding. Throws InputError, naming `source` and the place.
std::vector<Endpoint> read_endpoints(std::string_view bytes, std::string_view source);
Json endpoints_json(std::span<const Endpoint> endpoints);

}  // namespace palestra::nibbles

#ifndef PALESTRA_OWN_CODE
#include "compat/names.hpp"
#endif
