#include "report/assets.h"

#include <glib.h>
#include <string.h>

static const struct {
    const char *name;
    const unsigned char *text;
} assets[] = {
#include "assets.inc" /* made by report.mk */
};

const char *asset(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(assets); i++)
        if (strcmp(assets[i].name, name) == 0)
            return (const char *)assets[i].text;
    g_error("%s is not built into the program", name);
}
