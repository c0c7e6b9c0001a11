package dev.handset.tools

import dev.handset.capability.failed
import dev.handset.device.PermissionMissing
import dev.handset.device.ServiceDown
import dev.handset.device.ShizukuPort
import kotlinx.coroutines.delay
import kotlinx.coroutines.withTimeoutOrNull
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.Duration.Companion.seconds

/** Android applies some changes after the call returns, so the state is read again for a moment. */
internal suspend fun becomes(wanted: () -> Boolean): Boolean = withTimeoutOrNull(3.seconds) {
    while (!wanted()) delay(50.milliseconds)
} != null

internal suspend fun ShizukuPort.runOrFail(vararg argv: String) {
    val (exitCode, output) = run(argv.toList())
    if (exitCode != 0) failed("${argv.first()} failed: ${output.trim()}")
}

/** For reading back. A lost permission must not escape once a tool has acted, or the hub would run it again. */
internal inline fun <T> ifStillAllowed(read: () -> T): T? = try {
    read()
} catch (_: PermissionMissing) {
    null
} catch (_: ServiceDown) {
    null
}
