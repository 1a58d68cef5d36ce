#include "host/network.hpp"

#include <array>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

namespace palestra::host {

std::vector<std::string> own_addresses() {
  std::vector<std::string> cards;
  std::vector<std::string> others;
  ifaddrs* list = nullptr;
  for (const ifaddrs* each = getifaddrs(&list) == 0 ? list : nullptr; each != nullptr;
       each = each->ifa_next) {
    if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
    if ((each->ifa_flags & IFF_RUNNING) == 0 || (each->ifa_flags & IFF_LOOPBACK) != 0) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr, text.data(),
              text.size());
    // Wired and wireless cards are called en..., eth... and wl...; containers' and VPNs' are not.
    (each->ifa_name[0] == 'e' || each->ifa_name[0] == 'w' ? cards : others).emplace_back(text.data());
  }
  freeifaddrs(list);
  cards.insert(cards.end(), others.begin(), others.end());
  return cards;
}

std::string own_name() {
  std::array<char, 256> name{};
  gethostname(name.data(), name.size() - 1);
  return name.data();
}

bool port_is_free(int port) {
  const sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port)};
  const int probe = socket(AF_INET, SOCK_STREAM, 0);
  const bool free = bind(probe, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
  close(probe);
  return free;
}

std::vector<std::string> trusted_certificates() {
  return {};
}

}  // namespace palestra::host
