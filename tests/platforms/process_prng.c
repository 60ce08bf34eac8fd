// A stand-in for the one function of Windows 10 that libvips needs and Wine 8 lacks. Only the tests use it.

#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return RtlGenRandom(data, (ULONG)size); }
