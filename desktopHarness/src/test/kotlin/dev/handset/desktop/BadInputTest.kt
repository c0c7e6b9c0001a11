package dev.handset.desktop

import dev.handset.desktop.scripted.ModelReply
import dev.handset.schema.textAt
import java.net.InetAddress
import java.net.ServerSocket
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse

class BadInputTest : ProductTest() {
    /** A "Node" that is new enough, and then does only [script]. */
    private fun nodeThat(script: String): Map<String, String> {
        val node = folder.resolve(
            file("fake-node", "#!/bin/sh\n[ \"\$1\" = --version ] && echo v24.0.0 && exit\n$script\n"),
        )
        node.setExecutable(true)
        return mapOf("HANDSET_NODE" to node.path)
    }

    @Test
    fun noNode() {
        val noPath = mapOf("PATH" to "/nowhere", "HANDSET_NODE" to "", "JAVA_HOME" to System.getProperty("java.home"))
        assertContains(launched("run", "hi", env = noPath).complaint(1), "needs Node 24 or newer and found none")
        assertContains(
            handset("run", "hi", env = mapOf("HANDSET_NODE" to "/nowhere/node")).complaint(1),
            "HANDSET_NODE is /nowhere/node",
        )
        val doctor = handset("doctor", env = noPath)
        assertEquals(1, doctor.status)
        assertContains(doctor.out, "FAILED  node")
    }

    @Test
    fun aCommandWhoseHomeIsTemporaryQuotesTheEnginesLog() {
        val failing = nodeThat("echo 'Error: no luck' >&2; echo '    at main' >&2; exit 3")
        val rule = file("rule.yaml", "{name: A, trigger: {type: boot}, action: {agent: Go}}")
        val rehearsal = "rules rehearse $rule --base-url http://127.0.0.1:9 --model m"
        for (command in listOf("doctor", "explain-shell", rehearsal)) {
            val run = handset(*command.split(' ').toTypedArray(), env = failing)
            assertContains(run.out + run.err, "with status 3. It said: Error: no luck")
        }
        assertContains(handset("doctor", env = nodeThat("exit 3")).out, "with status 3. It gave no reason.")
    }

    @Test
    fun noJava() {
        assertContains(
            launched("tools", env = mapOf("PATH" to "/nowhere", "JAVA_HOME" to "")).complaint(1),
            "needs Java 17",
        )
    }

    @Test
    fun aWrongKey() {
        val refusal = """{"error":{"message":"Incorrect API key: sk-wrong-0123456789"}}"""
        val model = model(ModelReply.Raw(401, "application/json", refusal))
        val run = model.run(env = mapOf("HANDSET_API_KEY" to "sk-wrong-0123456789"))
        assertEquals("failed" to "AUTH", run.json.textAt("status") to run.json.textAt("error", "code"))
        assertFalse("sk-wrong" in run.complaint(1))
        assertEquals(1, model.requests.size)
    }

    @Test
    fun anUnreachableServer() {
        val port = ServerSocket(0, 1, InetAddress.getLoopbackAddress()).use { it.localPort }
        val url = "http://127.0.0.1:$port/v1"
        val run = handset("run", "hi", "--base-url", url, "--model", "m", "--max-retries", "0", "--json")
        assertContains(run.complaint(1), "127.0.0.1:$port")
        assertEquals("TRANSPORT", run.json.textAt("error", "code"))
    }

    @Test
    fun aMistypedPhoneFile() {
        val run = handset("run", "hi", "--json", "--phone", file("phone.yaml", "locked: false\ncontcts: []\n"))
        assertEquals("""phone.yaml:2: There is no key "contcts". Did you mean "contacts"?""", run.complaint(2))
        assertEquals("BAD_INPUT", run.json.textAt("error", "code"))
    }

    @Test
    fun anEngineThatSendsNonsenseOrDies() {
        val cases = mapOf(
            "echo 'not a frame'; exec sleep 60" to "The engine was stopped. It sent a broken frame: not a frame",
            "exec head -c 40000000 /dev/zero" to
                "The engine was stopped. It sent a frame larger than the limit of 32 MiB.",
            "exit 3" to "The engine ended unexpectedly with status 3. See $home/logs/engine.log.",
        )
        assertEquals(cases, cases.mapValues { handset(*model().arguments(), env = nodeThat(it.key)).complaint(1) })
    }

    @Test
    fun wrongUsage() {
        val cases = mapOf(
            listOf("rnu") to "Did you mean run?",
            listOf("run") to "Missing argument <prompt> (see handset run --help)",
            listOf("run", " ") to "The prompt is empty.",
            listOf("run", "hi", "--permission", "all") to "read-only, ask, full",
            listOf("run", "hi", "--base-url", "http://127.0.0.1:1") to "Name the model with --model.",
            listOf("run", "hi", "--base-url", "localhost:1", "--model", "m") to "is not a base URL",
            listOf("run", "hi", "--model", "deepseek-flash") to "DeepSeek needs an API key",
            listOf("run", "hi", "--session", "长".repeat(41)) to "or 40 other characters",
            listOf("run", "hi", "--home", file("a-file", "")) to "a home must be a folder",
            listOf("run", "hi", "--mode", "caht") to "Did you mean \"chat\"?",
            listOf("sessions", "show", "none") to "There is no conversation \"none\"",
            listOf("tool", "flashlight", "{on") to "not valid JSON",
        )
        for ((args, expected) in cases) assertContains(handset(*args.toTypedArray()).complaint(2), expected)
    }
}
