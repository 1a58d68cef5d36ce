#include "wasm/darwin/evolve/world_frame.hpp"

#include "wasm/darwin/packing.hpp"

namespace palestra::page::darwin_page {
namespace {

template <typename Carrier>
void carry_world_frame(Carrier& carrier, WorldFrame& frame) {
  const auto all = [&](auto&... values) { (carry(carrier, values), ...); };
  Picture& picture = frame.picture;
  Examination& examination = frame.examination;
  all(frame.status, frame.view, frame.coloring, picture.size, picture.light_left, picture.light_right,
      picture.sprites, frame.tree_line, frame.tree, examination.effects, examination.progress, frame.species,
      frame.events, frame.bot, frame.fired);
  for (Specimen* const one : {&examination.specimen, &frame.selected})
    all(one->cycle, one->line, one->serial, one->heredity, one->children, one->carriers, one->bots,
        one->text);
  carry_size(carrier, frame.samples);
  for (darwin::Sample& sample : frame.samples) all(sample.cycle, sample.lines);
  carry_size(carrier, frame.lines);
  for (LineSummary& line : frame.lines) all(line.name, line.vegetable, line.forks, line.census);
  carry_size(carrier, frame.changes);
  for (LoggedChange& change : frame.changes) all(change.cycle, change.key, change.value, change.is_species);
  carry_size(carrier, examination.genes);
  for (darwin::GeneDiff& gene : examination.genes) {
    all(gene.gene, gene.changed);
    carry_size(carrier, gene.words);
    for (darwin::DiffWord& word : gene.words) all(word.state, word.text, word.ends_line);
  }
}

}  // namespace

std::string pack(WorldFrame frame) {
  Packer packer;
  carry_world_frame(packer, frame);
  return std::move(packer.bytes);
}

std::string pack(WorldControls controls) {
  Packer packer;
  carry(packer, controls);
  return std::move(packer.bytes);
}

WorldFrame unpack_world_frame(std::string_view bytes) {
  Unpacker unpacker{bytes};
  WorldFrame frame;
  carry_world_frame(unpacker, frame);
  return frame;
}

WorldControls unpack_world_controls(std::string_view bytes) {
  Unpacker unpacker{bytes};
  WorldControls controls;
  carry(unpacker, controls);
  return controls;
}

}  // namespace palestra::page::darwin_page
