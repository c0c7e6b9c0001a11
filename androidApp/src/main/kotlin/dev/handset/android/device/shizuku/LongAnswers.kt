package dev.handset.android.device.shizuku

import okio.Buffer
import okio.ByteString
import java.util.concurrent.ConcurrentHashMap
import java.util.concurrent.atomic.AtomicLong

/** A screenshot or a large tree does not fit into one binder call, so the app fetches it in parts. */
internal class LongAnswers {
    private val numbers = AtomicLong()
    private val waiting = ConcurrentHashMap<String, Buffer>()

    /** The first part in Base64, and then the name under which the rest waits, if there is any. */
    fun begin(whole: ByteString): List<String> = partOf("${numbers.incrementAndGet()}", Buffer().write(whole))

    fun next(name: String): List<String> = partOf(name, checkNotNull(waiting.remove(name)))

    private fun partOf(name: String, rest: Buffer): List<String> {
        val part = rest.readByteString(minOf(rest.size, PART_BYTES)).base64()
        if (rest.exhausted()) return listOf(part)
        waiting[name] = rest
        return listOf(part, name)
    }

    private companion object {
        const val PART_BYTES = 64_000L
    }
}
