#include "core/common/text.hpp"
#include "core/league/seeding.hpp"
#include "core/nibbles/endpoints.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace palestra::fuzz {
namespace {

bool is_valid_utf8(std::string_view text) {
  std::string again;
  for (std::string_view rest = text; !rest.empty();) append_utf8(again, take_character(rest));
  return again == text;
}

void try_url(std::string_view text) {
  const auto url = unless_refused([&] { return net::parse_url(text); });
  if (!url) return;
  const std::string written = url->text();
  require(written.find_first_of(std::string_view(" \r\n\0", 4)) == std::string::npos,
          "a URL cannot break out of a request's line");
  const net::Url again = net::parse_url(written);
  require(again.host == url->host && again.port == url->port && again.target == url->target,
          "a URL that we wrote names the same place");
}

void try_seeding(std::string_view text) {
  std::vector<league::Entrant> entrants{{.name = "Ana", .url = "builtin:flood"},
                                        {.name = "Bo", .dna = "stop", .file = "bots/bo.txt"},
                                        {.name = "1. Cy"}};
  const auto seeds = unless_refused([&] { return league::read_seeding_list(text, "file"); });
  if (!seeds) return;
  const std::size_t unmatched = league::apply_seeding(entrants, *seeds).size();
  require(entrants.size() == 3 && seeds->size() - unmatched <= 3, "seeding only reorders");
}

}  // namespace

void lists(std::string_view bytes) {
  require(is_valid_utf8(printable(bytes)), "printable gives UTF-8");
  try_url(bytes);
  const auto text = unless_refused([&] { return decode_text(bytes, "file"); });
  if (!text) return;
  require(is_valid_utf8(*text), "decoding gives UTF-8");
  require(decode_text(*text + "\n", "file") == *text + "\n", "clean text stays as it is");
  try_seeding(*text);

  if (const auto json = unless_refused([&] { return Json::parse(*text, "file"); })) {
    require(Json::parse(json->dump(2), "copy").dump() == json->dump(), "JSON reads back");
  }
  if (const auto players = unless_refused([&] { return nibbles::read_endpoints(bytes, "file"); })) {
    nibbles::identities_of(*players);
    const std::string exported = nibbles::endpoints_json(*players).dump();
    require(nibbles::read_endpoints(exported, "export").size() == players->size(), "an export reads back");
  }
}

}  // namespace palestra::fuzz
