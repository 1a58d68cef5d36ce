#include "wasm/darwin/frame.hpp"

#include <algorithm>

#include "wasm/darwin/packing.hpp"

namespace palestra::page::darwin_page {
namespace {

template <typename Carrier>
void carry_frame(Carrier& carrier, Frame& frame) {
  const auto all = [&](auto&... values) { (carry(carrier, values), ...); };
  Picture& picture = frame.picture;
  all(frame.status, picture.size, picture.light_left, picture.light_right, picture.sprites, frame.totals,
      frame.samples, frame.rounds, frame.bot, frame.fired);
  for (std::vector<darwin::SpeciesLedger>* const ledgers : {&frame.ledger, &frame.whole_ledger}) {
    carry_size(carrier, *ledgers);
    for (darwin::SpeciesLedger& ledger : *ledgers) {
      all(ledger.account, ledger.genes, ledger.deaths, ledger.energy_lost_to_kin, ledger.body_lost_to_kin,
          ledger.killed_by_kin, ledger.harm_from_rivals);
    }
  }
}

}  // namespace

InspectedBot inspected(const darwin::Bot& bot) {
  return {bot.id(), bot.species,   bot.position, bot.aim,    bot.radius, bot.energy,
          bot.body, bot.shell,     bot.slime,    bot.venom,  bot.poison, bot.waste,
          bot.age,  bot.tie_count, bot.kills,    bot.memory, {}};
}

int Frame::wins(int species) const {
  const auto ended = std::span(rounds).first(
      std::min<std::size_t>(rounds.size(), status.round + (status.round_over ? 1 : 0)));
  return std::count_if(ended.begin(), ended.end(),
                       [&](const RoundSummary& round) { return round.winner == species; });
}

std::string pack(Frame frame) {
  Packer packer;
  carry_frame(packer, frame);
  return std::move(packer.bytes);
}

std::string pack(MatchControls controls) {
  Packer packer;
  carry(packer, controls);
  return std::move(packer.bytes);
}

Frame unpack_frame(std::string_view bytes) {
  Unpacker unpacker{bytes};
  Frame frame;
  carry_frame(unpacker, frame);
  return frame;
}

MatchControls unpack_controls(std::string_view bytes) {
  Unpacker unpacker{bytes};
  MatchControls controls;
  carry(unpacker, controls);
  return controls;
}

}  // namespace palestra::page::darwin_page
