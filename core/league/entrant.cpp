#include "core/league/entrant.hpp"

#include "core/common/hash.hpp"
#include "core/common/text.hpp"
#include "core/league/settings.hpp"

namespace palestra::league {

std::string dna_hash(std::string_view dna) {
  Hasher hasher;
  hasher.add_text(dna);
  return hasher.hex();
}

Json to_json(const Entrant& entrant) {
  Json json = Json::object({{"name", entrant.name}});
  if (!entrant.description.empty()) json.set("description", entrant.description);
  if (!entrant.color.empty()) json.set("color", entrant.color);
  if (!entrant.file.empty()) json.set("file", entrant.file);
  if (entrant.url.empty()) {
    json.set("hash", dna_hash(entrant.dna)).set("dna", entrant.dna);
  } else {
    json.set("url", entrant.url).set("stateless", entrant.stateless);
  }
  return json;
}

Entrant read_entrant(JsonView json) {
  const auto text = [&](std::string_view key) {
    const auto value = json.find(key);
    return value ? value->text() : std::string();
  };
  const auto stateless = json.find("stateless");
  // Anybody can seal a line, so a name is made safe again. The room is for the "(2)" of a namesake.
  return {.name = printable(json["name"].text(), 2 * max_name_characters),
          .url = text("url"),
          .stateless = stateless && stateless->boolean(),
          .dna = text("dna"),
          .file = text("file"),
          .description = text("description"),
          .color = text("color")};
}

}  // namespace palestra::league
