// A Nibbles bot. Change next_move; the rest only serves it.
// On Debian and Ubuntu it needs: apt install g++ cmake pkg-config libcpp-httplib-dev nlohmann-json3-dev
#include <array>
#include <cstdlib>
#include <iostream>
#include <string>

#include <httplib.h>
#include <nlohmann/json.hpp>

using Json = nlohmann::json;

struct Way {
  const char* name;
  const char* opposite;
  int dx;
  int dy;
};
constexpr std::array<Way, 4> ways{
    {{"Up", "Down", 0, -1}, {"Right", "Left", 1, 0}, {"Down", "Up", 0, 1}, {"Left", "Right", -1, 0}}};

/// Goes straight on if it can, else the first free way clockwise from Up.
std::string next_move(const Json& snake, const Json& space, const Json& /*snakes*/) {
  const std::string heading = snake.at("direction");
  std::string choice;
  for (const Way& way : ways) {
    const int x = snake.at("x").get<int>() + way.dx;
    const int y = snake.at("y").get<int>() + way.dy;
    const bool on_board = x >= 0 && x < space.at("topX") && y >= 0 && y < space.at("topY");
    const bool free = heading != way.opposite && on_board && space.at("map").at(x).at(y) == 0;
    if (free && (choice.empty() || heading == way.name)) choice = way.name;
  }
  return choice.empty() ? heading : choice;
}

std::string setting(const char* name, const char* otherwise) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : otherwise;
}

int main() {
  httplib::Server server;
  // The host is a web page, so the browser asks for leave first.
  server.set_default_headers({{"Access-Control-Allow-Origin", "*"},
                              {"Access-Control-Allow-Headers", "Content-Type"},
                              {"Access-Control-Max-Age", "7200"}});
  server.Options("/nextMove", [](const httplib::Request&, httplib::Response&) {});
  server.Post("/nextMove", [](const httplib::Request& request, httplib::Response& response) {
    try {
      const Json body = Json::parse(request.body);
      const std::string direction = next_move(body.at("snake"), body.at("space"), body.at("snakes"));
      response.set_content(Json{{"direction", direction}}.dump(), "application/json");
    } catch (const std::exception& error) {
      std::cerr << "next_move threw: " << error.what() << std::endl;
      response.status = 500;
      response.set_content(error.what(), "text/plain");
    }
  });
  server.set_tcp_nodelay(true);
  // A game may seat this bot 16 times. All connect at once, and each holds a thread while it is open.
  server.new_task_queue = [] { return new httplib::ThreadPool(64); };
  socket_t listener{};
  server.set_socket_options([&](socket_t socket) { httplib::default_socket_options(listener = socket); });

  const std::string port = setting("PORT", "9094");
  if (!server.bind_to_port(setting("BOT_HOST", "0.0.0.0"), std::stoi(port))) {
    std::cerr << "Cannot listen on port " << port << ". Set PORT to another.\n";
    return 1;
  }
  listen(listener, SOMAXCONN);  // The library lets only five connections wait.
  std::cout << "On this computer: http://localhost:" << port << "/nextMove\n"
            << "Give the host the same, with this computer's address for localhost." << std::endl;
  return server.listen_after_bind() ? 0 : 1;
}
