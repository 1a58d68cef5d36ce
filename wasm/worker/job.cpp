#include "wasm/worker/job.hpp"

#include <emscripten.h>

#include "wasm/browser/channel.hpp"

namespace palestra::worker {

void post(const Json& data, std::string_view bytes) {
  browser::call("job:post", data, bytes);
}

extern "C" EMSCRIPTEN_KEEPALIVE void palestra_start_worker() {
  static std::unique_ptr<Job> job;
  browser::set_delivery_hooks([](std::string_view) {},
                              [](const Message& why) { browser::call("job:fail", why.to_json()); });
  browser::listen("job:start", [](const browser::Message& name) {
    job = make_job(name.data().text());
  }).keep();
  browser::listen("job:message", [](const browser::Message& message) {
    job->receive(message.data(), message.bytes);
  }).keep();
}

}  // namespace palestra::worker
