#include "core/darwin/bans.hpp"

#include <optional>

#include "core/darwin/dna/parser.hpp"
#include "core/darwin/dna/sysvars.hpp"
#include "core/darwin/world/cycle.hpp"

namespace palestra::darwin {
namespace {

/// `value` is empty if it is worked out as the bot runs.
std::optional<Offence> offence_of_store(int address, std::optional<int> value) {
  const auto when = [](bool holds, Offence offence) { return holds ? std::optional(offence) : std::nullopt; };
  switch (address) {
    case cell::mkvirus: return when(value.value_or(1) > 0, Offence::virus);
    case cell::delgene: return when(value.value_or(1) > 0, Offence::gene_deletion);
    case cell::sexrepro: return when(value.value_or(1) > 0, Offence::sex);
    case cell::tie: return when(value != 0, Offence::tie);
    case cell::strvenom:
    case cell::strpoison:
    case cell::mkshell:
    case cell::mkslime: return when(value != 0, Offence::defences);
    // These two have lawful uses, so only a value that is written out counts.
    case cell::shoot: return when(value.value_or(0) > 0, Offence::memory_shot);
    case cell::tieloc:
      return when(value.value_or(0) == shot_kind::take_energy || value.value_or(0) == shot_kind::take_body,
                  Offence::tie_feeding);
    default: return std::nullopt;
  }
}

}  // namespace

std::vector<Breach> find_breaches(const Dna& dna, Preset preset) {
  const std::vector<SourceWord> words = parse_dna(dna.text, dna.name).words;
  const std::vector<Token>& tokens = dna.genome->tokens;
  std::vector<Breach> breaches;
  for (const Block& block : dna.genome->blocks) {
    if (block.kind == Block::Kind::test || block.kind == Block::Kind::never) continue;
    for (int at = block.tokens.first + 2; at < block.tokens.end; ++at) {
      const Op op = tokens[at].op;
      if (!is_store(op) || tokens[at - 1].op != Op::number) continue;
      std::optional<int> value;
      if (op == Op::inc || op == Op::dec) value = op == Op::inc ? 1 : -1;
      if ((op == Op::store || op == Op::addstore) && tokens[at - 2].op == Op::number)
        value = tokens[at - 2].value;
      const int address = address_of(tokens[at - 1].value);
      const std::optional<Offence> offence = offence_of_store(address, value);
      if (!offence || !is_forbidden(preset, *offence)) continue;
      const Message act(std::string("ban.act.").append(offence_names[static_cast<int>(*offence)]));
      breaches.push_back({words[at].line, *offence,
                          Message("ban.store", {{"name", sysvar_at(address)->name},
                                                {"rules", preset_names[static_cast<int>(preset)]},
                                                {"act", act}})});
    }
  }
  return breaches;
}

}  // namespace palestra::darwin
