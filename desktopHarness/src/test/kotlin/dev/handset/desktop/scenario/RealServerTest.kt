package dev.handset.desktop.scenario

import dev.handset.desktop.ProductTest
import dev.handset.schema.listAt
import dev.handset.schema.longAt
import dev.handset.schema.textAt
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.jsonObject
import org.junit.jupiter.api.Assumptions.assumeTrue
import org.junit.jupiter.api.Timeout
import org.testcontainers.DockerClientFactory
import org.testcontainers.ollama.OllamaContainer
import java.util.concurrent.TimeUnit
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertTrue

private val PROMPTS = mapOf(
    "system" to "Call the tool flashlight with the argument on set to true.",
    "clipboard" to "Call the tool clipboard_get.",
)

/** A small model seldom does a task. This tests the wire: its stream is understood, and its recording replays. */
class RealServerTest : ProductTest() {
    @Test
    @Timeout(1800)
    fun ollamaIsUnderstoodRecordedAndReplayed() {
        val model = System.getenv("HANDSET_TEST_OLLAMA").orEmpty()
        assumeTrue(model.isNotEmpty(), "Set HANDSET_TEST_OLLAMA to a model that takes tools, such as qwen3:0.6b.")
        // With few tools, since a model on two cores reads only some 25 tokens a second.
        for ((group, prompt) in PROMPTS) {
            val mode = "{id: few, name: Few tools, deviceGroups: [$group], tools: []}"
            file("$group.yaml", "{mode: $mode, timeout: 600, prompt: $prompt}")
        }
        val suite = arrayOf("test", *PROMPTS.keys.map { "$it.yaml" }.toTypedArray(), "--json")
        val recording = start(listOf(launcher, *suite, "--record", "--base-url", serverOf(model), "--model", model))
        assertTrue(recording.process.waitFor(25, TimeUnit.MINUTES))
        val live = recording.finish().also { println(it.err) }.json.listAt("results")

        assertEquals(PROMPTS.size, live.size)
        assertEquals(emptyList(), live.flatMap { it.listAt("failures") }.filter { it.textAt("kind") == "error" })
        assertTrue(live.all { (it.longAt("run", "usage", "output") ?: 0) > 0 })
        assertContains(live.flatMap { it.listAt("run", "steps") }.map { it.textAt("type") }, "call")
        val replayed = handset(*suite).json.listAt("results").filter { it.textAt("source") == "recorded" }
        assertEquals(live.map(::essence), replayed.map(::essence))
    }

    private fun essence(result: JsonElement) = result.jsonObject - setOf("name", "source", "milliseconds")

    /** An Ollama that is not started here must have the model already. */
    private fun serverOf(model: String): String {
        System.getenv("OLLAMA_HOST")?.let { return "http://${it.removePrefix("http://")}/v1" }
        if (!DockerClientFactory.instance().isDockerAvailable) return "http://127.0.0.1:11434/v1"
        val ollama = OllamaContainer("ollama/ollama:0.12.6").also { cleanUps += it }
        ollama.start()
        ollama.execInContainer("ollama", "pull", model).let { assertEquals(0, it.exitCode, it.stderr) }
        return "${ollama.endpoint}/v1"
    }
}
