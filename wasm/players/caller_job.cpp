#include <map>
#include <utility>

#include "wasm/players/bot_caller.hpp"
#include "wasm/worker/task_loop.hpp"

namespace palestra::page {
namespace {

class SingleCall : public net::Task {
 public:
  explicit SingleCall(JsonView order)
      : url_(net::parse_url(order["url"].text())),
        step_{{{&url_, 0, order["body"].text()}}, order["timeout"].integer(), 0, true} {}

  net::Step step() override { return step_; }
  void answer(std::span<const net::Reply> replies) override {
    reply = replies.front();
    step_ = {};
  }
  bool over() const override { return step_.calls.empty(); }

  net::Reply reply;

 private:
  net::Url url_;
  net::Step step_;
};

class CallerJob : public worker::Job {
 public:
  void receive(JsonView order, const std::string& /*bytes*/) override {
    const int id = order["id"].integer();
    if (order["do"].text() == "cancel") return void(works_.erase(id));
    if (order["do"].text() == "ask") {
      return run(id, std::make_unique<SingleCall>(order), [this, id](const SingleCall& call) {
        finish(id, BotState::of({}, works_[id].loop.diagnosis()), call.reply);
      });
    }
    const games::Protocol& protocol = *games::game_named(order["game"].text()).about().protocol;
    const net::Url url = net::parse_url(order["url"].text());
    const auto probed = [this, id, url, &protocol, order = Json(order)](const games::Probe& probe) {
      const BotState state = BotState::of(probe.verdict(), works_[id].loop.diagnosis());
      if (order.view()["do"].text() == "probe" || !state.is_up()) return finish(id, state, probe.reply());
      // With no origin it leaves CORS to the browser, which has just let an answer through.
      run(id, protocol.start_checkup(order.view()["rules"], url, ""),
          [this, id, state](const games::Checkup& checkup) { finish(id, state, {}, checkup.findings()); });
    };
    run(id, std::make_unique<games::Probe>(protocol, order["rules"], url), probed);
  }

 private:
  struct Work {
    std::unique_ptr<net::Task> task;
    worker::TaskLoop loop;
  };

  template <typename Task, typename Done>
  void run(int id, std::unique_ptr<Task> task, Done done) {
    works_[id].loop.run(*task, [&task = *task, done] { done(task); });
    works_[id].task = std::move(task);
  }

  void finish(int id, const BotState& state, const net::Reply& reply,
              const std::vector<games::Finding>& findings = {}) {
    Json list = Json::array();
    for (const games::Finding& each : findings) {
      list.push(Json::object({{"name", each.name},
                              {"ok", each.ok},
                              {"advice", each.advice},
                              {"evidence", each.evidence.to_json()}}));
    }
    worker::post(Json::object({{"id", id},
                               {"state", state.text()},
                               {"reply", worker::to_json(reply)},
                               {"findings", std::move(list)}}));
    works_.erase(id);
  }

  std::map<int, Work> works_;
};

}  // namespace

std::unique_ptr<worker::Job> make_caller_job() {
  return std::make_unique<CallerJob>();
}

}  // namespace palestra::page
