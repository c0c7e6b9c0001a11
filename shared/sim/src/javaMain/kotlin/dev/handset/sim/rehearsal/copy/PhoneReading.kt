package dev.handset.sim.rehearsal.copy

import dev.handset.capability.ErrorCode
import dev.handset.capability.ToolFailure
import dev.handset.device.Device
import dev.handset.device.Permission
import dev.handset.device.PermissionMissing
import dev.handset.device.ServiceDown
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.coroutines.Job
import kotlinx.coroutines.ensureActive
import okio.IOException

/**
 * What one rehearsal has read of the [real] phone. Each thing is read when the rule first looks at it, and only once.
 * The copy counts the [promised] permissions as granted. Reading ends with the [job].
 */
internal class PhoneReading(private val real: Device, val promised: Set<Permission>, private val job: Job) {
    private val known = mutableMapOf<List<Any?>, Result<Any?>>()
    private var bytes = 0L
    private val lacked = mutableListOf<Words>()

    /** Each time that the copy lacked something, in order. A tool or a condition may swallow what is thrown. */
    val omissions: List<Words> get() = lacked

    fun note(omission: Words) {
        lacked += omission
    }

    fun lack(omission: Words): Nothing = throw ToolFailure(ErrorCode.Failed, omission.also(::note))

    /** [read] must change nothing. */
    fun <T> once(vararg key: Any?, read: Device.() -> T): T {
        job.ensureActive()
        val result = known.getOrPut(key.toList()) {
            if (known.size >= MAX_READS) lack(TOO_MUCH)
            runCatching { real.read() }.map { if (it is List<*> && it.size > MAX_ROWS) TOO_MUCH else it }
        }
        if (result.getOrNull() === TOO_MUCH) lack(TOO_MUCH)
        @Suppress("UNCHECKED_CAST")
        return result.getOrElse(::passOn) as T
    }

    fun <T> bytesOf(size: Long, read: Device.() -> T): T {
        job.ensureActive()
        if (bytes + size > MAX_BYTES) lack(TOO_MUCH)
        bytes += size
        return runCatching { real.read() }.getOrElse(::passOn)
    }

    /** A refusal that the rule itself would meet is no omission. */
    private fun passOn(failure: Throwable): Nothing {
        val permission = (failure as? PermissionMissing)?.permission ?: (failure as? ServiceDown)?.permission
        when {
            permission != null -> if (permission in promised) note(notYetAllowed(permission))
            failure !is IOException && failure !is ToolFailure -> lack(UNREADABLE)
        }
        throw failure
    }

    fun notYetAllowed(permission: Permission) = words(
        "omitted_permission",
        "Handset may not yet {purpose}, so the copy lacks that.",
        "purpose" to permission.purpose,
    )

    private companion object {
        const val MAX_READS = 2_000
        const val MAX_ROWS = 20_000
        const val MAX_BYTES = 4_000_000
        val TOO_MUCH = words("omitted_too_much", "What it needs is too large to copy for a rehearsal.")
        val UNREADABLE = words("omitted_unreadable", "The phone did not give what it needs, so the copy lacks that.")
    }
}
