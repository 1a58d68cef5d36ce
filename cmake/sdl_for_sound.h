// SDL's settings for Windows, less everything but sound.
#include "SDL_config.h"
#undef SDL_AUDIO_DRIVER_DSOUND
#undef SDL_VIDEO_DRIVER_DUMMY
#undef SDL_VIDEO_DRIVER_WINDOWS
#undef SDL_VIDEO_OPENGL
#undef SDL_VIDEO_OPENGL_EGL
#undef SDL_VIDEO_OPENGL_ES2
#undef SDL_VIDEO_OPENGL_WGL
#undef SDL_VIDEO_VULKAN
#define SDL_HAPTIC_DISABLED 1
#define SDL_JOYSTICK_DISABLED 1
#define SDL_RENDER_DISABLED 1
#define SDL_SENSOR_DISABLED 1
#define SDL_VIDEO_DISABLED 1

// This stands in for SDL_dynapi.h, whose table of functions needs all of SDL.
#define SDL_dynapi_h_
#define SDL_DYNAMIC_API 0
