// Preloaded into the host, to make it wait at the worst moments.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <netdb.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

// Every name is loopback, and "stuck.test" takes a minute.
int getaddrinfo(const char* name, const char* service, const struct addrinfo* hints,
                struct addrinfo** found) {
  if (strcmp(name, "stuck.test") == 0) sleep(60);
  __typeof__(getaddrinfo)* real = dlsym(RTLD_NEXT, "getaddrinfo");
  return real("127.0.0.1", service, hints, found);
}

// A client asks for SO_ERROR once it has connected, and before it has sent anything.
int getsockopt(int socket, int level, int option, void* value, socklen_t* size) {
  if (level == SOL_SOCKET && option == SO_ERROR && getenv("FREEZE_ON_CONNECT") != NULL) sleep(3);
  __typeof__(getsockopt)* real = dlsym(RTLD_NEXT, "getsockopt");
  return real(socket, level, option, value, size);
}

// The host calls this as it starts a request, before it has begun to wait for answers.
int socket(int domain, int type, int protocol) {
  if (getenv("FREEZE_ON_START") != NULL) sleep(3);
  __typeof__(socket)* real = dlsym(RTLD_NEXT, "socket");
  return real(domain, type, protocol);
}
