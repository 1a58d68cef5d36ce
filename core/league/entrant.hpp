#pragma once

#include <string>
#include <string_view>

#include "core/common/json.hpp"

namespace palestra::league {

/// A competitor, frozen at entry. It has either `url` or `dna`.
struct Entrant {
  std::string name;
  /// An HTTP address, or the name of a built-in player.
  std::string url;
  /// Whether `url` may be in several games at once.
  bool stateless = false;
  std::string dna;
  /// These three are only shown to people, and may be empty.
  std::string file;
  std::string description;
  std::string color;
};

/// Sixteen hexadecimal digits that tell one text of DNA from another.
std::string dna_hash(std::string_view dna);

Json to_json(const Entrant& entrant);
Entrant read_entrant(JsonView json);

}  // namespace palestra::league
