package dev.handset.tools.screen

import dev.handset.capability.Tool

internal fun screenTools(screens: Screens): List<Tool> = listOf(
    screenRead(screens),
    screenCapture(screens),
    screenWait(screens),
    screenTap(screens).paced(screens),
    screenSwipe(screens),
    screenScroll(screens),
    screenCollect(screens),
    screenType(screens).paced(screens),
    screenKey(screens).paced(screens),
    screenSetWheel(screens),
    handToUser(screens),
)
