package dev.handset.storage

import dev.handset.schema.at
import dev.handset.schema.longAt
import dev.handset.schema.textAt
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive
import okio.Buffer
import okio.ByteString.Companion.decodeBase64
import okio.GzipSink
import okio.GzipSource
import okio.buffer
import okio.use

/** A finished reply's chunks as one row, with nothing lost. Each repeats far more than the word that it adds. */
@Serializable
internal class ChunkPack(val first: JsonObject, private val rest: String) {
    /** A chunk that only goes on from the one before is a length in [text] and a gap in time. */
    @Serializable
    private class Columns(val lengths: List<Int>, val gaps: List<Long>, val text: String, val whole: List<JsonObject>)

    fun unpack(): List<JsonObject> {
        val zipped = Buffer().write(requireNotNull(rest.decodeBase64()))
        val columns = storedJson.decodeFromString<Columns>(GzipSource(zipped).buffer().use { it.readUtf8() })
        val whole = columns.whole.iterator()
        var end = 0
        return columns.lengths.runningFoldIndexed(first) { index, last, length ->
            if (length == WHOLE) return@runningFoldIndexed whole.next()
            end += length
            last.followedBy(columns.text.substring(end - length, end), columns.gaps[index])
        }
    }

    companion object {
        const val TYPE = "packed-chunks"
        private const val WHOLE = -1

        fun of(chunks: List<JsonObject>): ChunkPack {
            val gaps = chunks.zipWithNext { last, next -> next.time - last.time }
            val texts = gaps.mapIndexed { index, gap ->
                val next = chunks[index + 1]
                next.textAt("data", "chunk", "text")?.takeIf { chunks[index].followedBy(it, gap) == next }
            }
            val whole = chunks.drop(1).filterIndexed { index, _ -> texts[index] == null }
            val columns =
                Columns(texts.map { it?.length ?: WHOLE }, gaps, texts.filterNotNull().joinToString(""), whole)
            val zipped = Buffer()
            GzipSink(zipped).buffer().use { it.writeUtf8(storedJson.encodeToString(columns)) }
            return ChunkPack(chunks.first(), zipped.readByteString().base64())
        }
    }
}

private val JsonObject.time
    get() = longAt("time") ?: 0

private fun JsonObject.followedBy(text: String, gap: Long): JsonObject {
    val chunk = (at("data", "chunk") as? JsonObject).orEmpty() + ("text" to JsonPrimitive(text))
    val data = (at("data") as? JsonObject).orEmpty() + ("chunk" to JsonObject(chunk))
    val place = mapOf("seq" to JsonPrimitive(longAt("seq")?.inc()), "time" to JsonPrimitive(time + gap))
    return JsonObject(this + place + ("data" to JsonObject(data)))
}
