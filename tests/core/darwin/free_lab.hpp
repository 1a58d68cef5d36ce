#pragma once

#include "core/darwin/evolution/simulation.hpp"
#include "tests/core/darwin/lab.hpp"

namespace palestra::darwin {

/// The classic world without restocking or mutation, and with these settings changed.
struct FreeLab : Lab {
  explicit FreeLab(const std::string& settings = "{}", Seed seed = 1) : Lab(classic_rules(), seed) {
    Rules wanted_rules = rules;
    Ecology wanted = classic_ecology();
    wanted.mutations = false;
    wanted.repopulation_threshold = 0;
    const Json changes = Json::parse(settings, "settings");
    change_settings(wanted_rules, wanted, changes.view());
    configure(wanted_rules, wanted);
  }

  Bot& add_alga(float y = 1000) { return add_founder(add_species(dna_of(idle).genome, true), {5000.F, y}); }
};

/// A scenario's files are taken from the ready worlds' folder.
inline Simulation simulation_of(const std::string& scenario) {
  const Json document = Json::parse(scenario, "scenario");
  const auto load_file = [](const std::string& file) {
    return load_dna(testing::read_source_file("web/worlds/" + file), file);
  };
  return {scenario_from_json(document.view(), load_file, 1), document.view()};
}

inline void run_for(Simulation& simulation, int cycles) {
  for (int i = 0; i < cycles; ++i) simulation.step();
}

inline std::string words_of(std::span<const Token> tokens) {
  std::string text;
  for (const Token& token : tokens) {
    const bool valued = token.op == Op::number || token.op == Op::read;
    text += text.empty() ? "" : " ";
    text += token.op == Op::read ? "*" : "";
    text += valued ? std::to_string(token.value) : std::string(word_of(token.op).name);
  }
  return text;
}

}  // namespace palestra::darwin
