#include "core/darwin/trials.hpp"
#include "core/games/darwin.hpp"
#include "wasm/darwin/jobs.hpp"

namespace palestra::page::darwin_page {
namespace {

class TrialsJob : public worker::Job {
 public:
  void receive(JsonView data, const std::string& /*bytes*/) override {
    const auto load = [](JsonView bot) { return darwin::load_dna(bot["text"].text(), bot["name"].text()); };
    const std::vector<JsonView> bots = data["dna"].items();
    darwin::TrialSetup setup{load(bots[0]), std::nullopt, darwin::settings_from_json(data["settings"]),
                             static_cast<Seed>(data["seed"].integer64())};
    if (bots.size() > 1) setup.rival = load(bots[1]);
    for (const JsonView& name : data["trials"].items()) {
      const int trial = name.choice(darwin::trial_names);
      Json result =
          Json::object({{"trial", trial}, {"report", run_trial(static_cast<darwin::Trial>(trial), setup)}});
      if (setup.rival && static_cast<darwin::Trial>(trial) == darwin::Trial::rival) {
        const games::Setup pair{
            Json(data["settings"]), {{.dna = setup.dna.text}, {.dna = setup.rival->text}}, setup.seed};
        result.set("caveat", games::darwin_game().caveat(pair).to_json());
      }
      worker::post(result);
    }
  }
};

}  // namespace

std::unique_ptr<worker::Job> make_trials_job() {
  return std::make_unique<TrialsJob>();
}

}  // namespace palestra::page::darwin_page
