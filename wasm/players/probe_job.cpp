#include <map>

#include "wasm/players/bot_caller.hpp"
#include "wasm/worker/http_calls.hpp"

namespace palestra::page {
namespace {

class ProbeJob : public worker::Job {
 public:
  void receive(JsonView data, const std::string& body) override {
    const int id = data["id"].integer();
    if (data.find("cancel")) return void(calls_.erase(id));
    const nibbles::Url url = nibbles::parse_url(data["url"].text());
    const int timeout_ms = data["timeout"].integer();
    const HttpCalls::Request request{url.text(), body};
    calls_[id].exchange.send({&request, 1}, timeout_ms,
                             [this, id, url](const std::vector<nibbles::Reply>& replies) {
                               take_reply(id, url, replies.front());
                             });
  }

 private:
  struct Call {
    HttpCalls exchange;
    browser::Subscription diagnosis;
  };

  void take_reply(int id, const nibbles::Url& url, const nibbles::Reply& reply) {
    if (reply.outcome != nibbles::Reply::Outcome::unreachable) return answer(id, reply, nullptr);
    calls_[id].diagnosis =
        diagnose(url, [this, id, reply](const std::string& why) { answer(id, reply, why); });
  }

  void answer(int id, const nibbles::Reply& reply, const Json& diagnosis) {
    worker::post(Json::object({{"id", id}, {"reply", to_json(reply)}, {"diagnosis", diagnosis}}));
    calls_.erase(id);
  }

  std::map<int, Call> calls_;
};

}  // namespace

std::unique_ptr<worker::Job> make_probe_job() {
  return std::make_unique<ProbeJob>();
}

}  // namespace palestra::page
