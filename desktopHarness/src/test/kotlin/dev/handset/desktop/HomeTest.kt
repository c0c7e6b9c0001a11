package dev.handset.desktop

import dev.handset.desktop.host.Environment
import dev.handset.desktop.scripted.ModelReply
import dev.handset.schema.flagAt
import dev.handset.schema.listAt
import dev.handset.schema.textAt
import kotlinx.serialization.json.jsonArray
import org.junit.jupiter.api.condition.EnabledOnOs
import org.junit.jupiter.api.condition.OS
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse

class HomeTest : ProductTest() {
    private fun homeOn(isMac: Boolean, vararg variables: Pair<String, String>, named: String? = null) =
        "${Environment(mapOf("HOME" to "$folder") + variables, isMac).home(named).folder}"

    @Test
    fun theOptionWinsThenTheVariableThenAnOldHomeThenTheSystemsFolder() {
        val xdg = "XDG_DATA_HOME" to "/data"
        assertEquals("$folder/Library/Application Support/Handset", homeOn(isMac = true, xdg))
        assertEquals("/data/handset", homeOn(isMac = false, xdg))
        for (unusable in listOf("", "relative")) {
            assertEquals("$folder/.local/share/handset", homeOn(isMac = false, "XDG_DATA_HOME" to unusable))
        }
        folder.resolve(".handset").mkdir()
        for (isMac in listOf(true, false)) {
            assertEquals("$folder/.handset", homeOn(isMac, xdg))
            assertEquals("/mine", homeOn(isMac, xdg, "HANDSET_HOME" to "/mine"))
            assertEquals("/named", homeOn(isMac, xdg, "HANDSET_HOME" to "/mine", named = "/named"))
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    fun theProductKeepsItsDataWhereXdgSaysUnlessThereIsAnOldHome() {
        val data = folder.resolve("my data/数据 100%")
        val env = mapOf("HANDSET_HOME" to "", "XDG_DATA_HOME" to "$data")
        fun bash(command: String) = ModelReply.CallTool("bash", """{"command":"$command","description":"Try"}""")
        val model = model(bash("echo milk > list.txt && cat list.txt"), bash("cat /data/data/dev.handset/a.db"))
        val run = model.run("--session", "s", "--permission", "full", "--answer", "reject", env = env)
        assertEquals(listOf(true, false), run.json.listAt("toolCalls").map { it.flagAt("ok") }, run.out)
        assertContains(model.requests.last().results.first(), "milk")
        assertContains(model.requests.last().results.last(), "Error")
        assertEquals("milk\n", data.resolve("handset/phones").walk().single { it.name == "list.txt" }.readText())

        val old = folder.resolve(".handset")
        assertFalse(old.exists())
        data.resolve("handset").renameTo(old)
        assertEquals("s", handset("sessions", "--json", env = env).json.jsonArray.single().textAt("id"))
        assertEquals(emptyList(), data.list()!!.toList())
    }
}
