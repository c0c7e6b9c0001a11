package dev.handset.capability

import dev.handset.device.Device
import dev.handset.device.Permission
import kotlinx.serialization.json.JsonElement

/** No call of it can do without [permission]. */
fun Tool.needing(permission: Permission): Tool = needing { args -> needs(args) + Need.Grant(permission) }

/** A call has this [need] if it [applies] to its arguments, and may have it while they are not known. */
fun Tool.needingIf(need: Need, applies: (args: JsonElement) -> Boolean): Tool =
    needing { args -> if (args != null && applies(args)) needs(args) + need else needs(args) }
        .mayNeeding { args -> if (args == null) mayNeed(args) + need else mayNeed(args) }

/** Whether a call that it [applies] to needs [permission] depends on the state that the phone will be in. */
fun Tool.sometimesNeeding(permission: Permission, applies: (args: JsonElement) -> Boolean = { true }): Tool =
    mayNeeding { args -> if (args == null || applies(args)) mayNeed(args) + Need.Grant(permission) else mayNeed(args) }

/** From the background, Android lets Handset start an activity only while its accessibility service is connected. */
fun Tool.startingActivities(): Tool = sometimesNeeding(Permission.Accessibility)

/** What it [Tool.needs] on this phone as it is now, where Shizuku may stand in for the accessibility service. */
fun Tool.needsOn(device: Device, args: JsonElement?): List<Need> {
    val isStoodIn = descriptor.group == Group.Screen && device.shizuku.isReady()
    return if (isStoodIn) needs(args) - Need.Grant(Permission.Accessibility) else needs(args)
}
