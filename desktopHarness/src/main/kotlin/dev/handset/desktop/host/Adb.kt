package dev.handset.desktop.host

import dev.handset.schema.BadInput
import dev.handset.sim.recorded.PhoneCommands
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.channels.ReceiveChannel
import kotlinx.coroutines.withContext
import okio.ByteString
import okio.ByteString.Companion.toByteString
import java.io.File
import java.util.concurrent.CompletableFuture
import java.util.concurrent.TimeUnit
import kotlin.concurrent.thread

/** Android's `adb`, for the phone with [serial] or else the only one. Throws [BadInput] if there is no such program. */
class Adb(environment: Environment, serial: String?) : PhoneCommands {
    private val program = environment["PATH"].orEmpty().split(File.pathSeparator)
        .plus(listOfNotNull(environment["ANDROID_HOME"]?.plus("/platform-tools")))
        .filter { it.isNotEmpty() }.map { File(it, "adb") }.find { it.isFile && it.canExecute() }
        ?: throw BadInput(
            "There is no adb. Install Android's platform tools, and put them on PATH or set ANDROID_HOME.",
        )

    private val call = listOf(program.absolutePath) + serial?.let { listOf("-s", it) }.orEmpty()

    override suspend fun run(vararg command: String): ByteString = withContext(Dispatchers.IO) {
        val process = ProcessBuilder(call + "exec-out" + command).start()
        process.outputStream.close()
        process.onExit().orTimeout(LIMIT_SECONDS, TimeUnit.SECONDS).exceptionally { process.destroyForcibly() }
        val complaint = CompletableFuture.supplyAsync { process.errorStream.readBytes().decodeToString() }
        val output = process.inputStream.readBytes().toByteString()
        if (process.waitFor() != 0) {
            // Lines about starting its server come first.
            val why = complaint.get().lines().find { it.isNotBlank() && !it.startsWith("*") } ?: "It gave no answer."
            throw BadInput("adb could not run ${command.first()} on the phone: $why")
        }
        output
    }

    /** Runs [use] with the lines that [command] prints, which end when the phone goes. */
    suspend fun <T> streaming(vararg command: String, use: suspend (ReceiveChannel<String>) -> T): T {
        // With a terminal on the phone's side, each line comes at once.
        val process = ProcessBuilder(call + "shell" + "-tt" + command).redirectErrorStream(true).start()
        val lines = Channel<String>(Channel.UNLIMITED)
        thread(isDaemon = true) {
            // Ending the process closes the stream under the reader.
            runCatching { process.inputReader().forEachLine(lines::trySend) }
            lines.close()
        }
        return try {
            use(lines)
        } finally {
            process.destroy()
        }
    }

    private companion object {
        const val LIMIT_SECONDS = 30L
    }
}
