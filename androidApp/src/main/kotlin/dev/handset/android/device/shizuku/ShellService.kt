package dev.handset.android.device.shizuku

import android.content.ClipboardManager
import android.content.Context
import android.graphics.Bitmap
import android.os.Binder
import android.os.Handler
import android.os.Looper
import android.os.Parcel
import android.view.accessibility.AccessibilityEvent
import dev.handset.android.device.screen.toPicture
import dev.handset.android.device.system.plainText
import dev.handset.device.CommandResult
import dev.handset.device.NodeAction
import dev.handset.device.PictureSize
import dev.handset.device.ScreenTree
import dev.handset.device.Toast
import okio.ByteString.Companion.encodeUtf8
import kotlin.system.exitProcess

/** Shizuku runs this in a process of its own, as the shell user, and gives its binder to Handset alone. */
class ShellService internal constructor(
    private val context: Context,
    private val execute: (List<String>) -> CommandResult,
    automate: (onEvent: (AccessibilityEvent) -> Unit) -> Automation,
    private val exit: () -> Unit,
) : Binder() {
    constructor(context: Context) : this(context, ::runProgram, ::SystemAutomation, { exitProcess(0) })

    private val shell = ShellContext(context)
    private val display = ShellDisplay(shell)
    private val screen = ShellScreen(context.packageName, automate)
    private val longAnswers = LongAnswers()

    @Volatile
    private var lastPrograms = emptyList<List<String>>()

    override fun onTransact(code: Int, data: Parcel, reply: Parcel?, flags: Int): Boolean {
        if (code == DESTROY) return true.also { end() }
        val request = ShellRequest.entries.find { it.code == code }
        if (request == null || reply == null) return super.onTransact(code, data, reply, flags)
        val caller = clearCallingIdentity()
        try {
            val answer = answer(request, data.createStringArrayList().orEmpty())
            reply.writeNoException()
            reply.writeStringList(answer)
        } catch (failure: Throwable) {
            // A parcel carries only a few kinds of exception, and would drop any other.
            reply.writeException(IllegalStateException("Shizuku's service failed: ${failure.cause ?: failure}"))
        } finally {
            restoreCallingIdentity(caller)
        }
        return true
    }

    private fun answer(request: ShellRequest, arguments: List<String>): List<String> = when (request) {
        ShellRequest.Run -> execute(arguments).run { listOf("$exitCode", output) }
        ShellRequest.ReadClipboard -> listOfNotNull(clipboard().plainText())
        ShellRequest.OpenDisplay -> arguments.map(String::toInt).let { (width, height, dpi) ->
            listOf("${display.open(width, height, dpi)}")
        }
        ShellRequest.CloseDisplay -> done { display.close() }
        ShellRequest.Frame -> answerOf(display.frame(arguments.single().toInt()))
        ShellRequest.PlayingApps -> context.playingApps()
        ShellRequest.RunAtEnd -> done { lastPrograms = WIRE.decodeFromString(arguments.single()) }
        ShellRequest.ConnectScreen -> done { screen.connect() }
        ShellRequest.DisconnectScreen -> done { screen.disconnect() }
        ShellRequest.Tree -> arguments.map(String::toInt).let { (id, width, height) ->
            val tree = screen.read(id, PictureSize(width, height))
            longAnswers.begin(WIRE.encodeToString(ScreenTree.serializer(), tree).encodeUtf8())
        }
        ShellRequest.EventCount -> listOf("${screen.events.countOn(arguments.single().toInt())}")
        ShellRequest.Toasts -> screen.events.toasts.all.map { WIRE.encodeToString(Toast.serializer(), it) }
        ShellRequest.TypedInHandsetAt -> listOf("${screen.events.typedInHandsetAt}")
        ShellRequest.Perform -> arguments.let { (id, handle, encoded) ->
            val action = WIRE.decodeFromString(NodeAction.serializer(), encoded)
            listOf("${screen.trees.perform(id.toInt(), handle.toInt(), action)}")
        }
        ShellRequest.GlobalAction -> listOf("${screen.link.performGlobalAction(arguments.single().toInt())}")
        ShellRequest.Screenshot -> answerOf(screen.link.screenshot())
        ShellRequest.NextPart -> longAnswers.next(arguments.single())
    }

    private fun done(work: () -> Unit) = emptyList<String>().also { work() }

    private fun answerOf(bitmap: Bitmap?): List<String> =
        bitmap?.toPicture()?.run { listOf("$width", "$height") + longAnswers.begin(bytes) }.orEmpty()

    /** The display goes first, or its apps would be heard for a moment. */
    private fun end() = try {
        runCatching { display.close() }
        lastPrograms.forEach { execute(it) }
    } finally {
        exit()
    }

    private fun clipboard() = ClipboardManager::class.java.getConstructor(Context::class.java, Handler::class.java)
        .newInstance(shell, Handler(Looper.getMainLooper()))

    private companion object {
        /** Shizuku sends this when Handset has gone or was updated, and leaves the exit to the service. */
        const val DESTROY = 16_777_115
    }
}
