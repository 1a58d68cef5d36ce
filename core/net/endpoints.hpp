#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/common/json.hpp"

// endpoints.json, the list of players that every game of HTTP bots shares.
namespace palestra::net {

constexpr std::size_t max_endpoints_bytes = 4 << 20;
constexpr std::size_t max_endpoints = 2000;
constexpr std::size_t max_name_bytes = 256;
constexpr std::size_t max_description_bytes = 2048;
constexpr std::size_t max_color_bytes = 64;
constexpr std::string_view builtin_prefix = "builtin:";
constexpr std::string_view person_prefix = "person:";
constexpr std::string_view command_prefix = "run:";

struct Endpoint {
  /// A URL, or a prefix and a name, such as "builtin:flood".
  std::string url;
  std::string name;
  std::string description;
  /// A CSS colour, or empty.
  std::string color;
  /// The bot keeps nothing between requests, so it can be in several games at once.
  bool stateless = false;

  /// Its name, or failing that something to know it by.
  std::string label() const;
};

/// Gives the usual spelling of a player's "url". Throws InputError if the game has no such player.
using SpellPlayer = std::function<std::string(std::string_view)>;

/// That spelling for a URL, a command or one of these built-ins.
std::string spell_player(std::string_view text, std::span<const std::string_view> builtins);

/// A player that the host starts: "run:COMMAND", perhaps ending in " @/path".
struct Command {
  std::string text;
  /// Empty for the game's usual one.
  std::string path;
};
/// For a player in its usual spelling.
inline bool is_command(std::string_view player) {
  return player.starts_with(command_prefix);
}
Command parse_command(std::string_view player);

Endpoint read_endpoint(JsonView json, const SpellPlayer& spell);
Json to_json(const Endpoint& endpoint);

/// Reads a file's bytes. Throws InputError, naming `source` and the place.
std::vector<Endpoint> read_endpoints(std::string_view bytes, std::string_view source,
                                     const SpellPlayer& spell);
Json endpoints_json(std::span<const Endpoint> endpoints);

}  // namespace palestra::net
