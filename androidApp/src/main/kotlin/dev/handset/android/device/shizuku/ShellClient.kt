package dev.handset.android.device.shizuku

import android.os.IBinder
import android.os.Parcel
import dev.handset.device.Capture
import dev.handset.device.CommandResult
import dev.handset.device.NodeAction
import dev.handset.device.PictureSize
import dev.handset.device.ScreenTree
import dev.handset.device.Toast
import okio.Buffer
import okio.ByteString
import okio.ByteString.Companion.decodeBase64

/** Each takes a list of strings and answers with one. Both ends are always the same build. */
internal enum class ShellRequest {
    Run,
    ReadClipboard,
    OpenDisplay,
    CloseDisplay,
    Frame,
    PlayingApps,
    RunAtEnd,
    ConnectScreen,
    DisconnectScreen,
    Tree,
    EventCount,
    Toasts,
    TypedInHandsetAt,
    Perform,
    GlobalAction,
    Screenshot,
    NextPart,
    ;

    val code get() = IBinder.FIRST_CALL_TRANSACTION + ordinal
}

/** The app's end of [ShellService]. Each call blocks until it is answered. */
internal class ShellClient(private val binder: IBinder) {
    val isAlive get() = binder.isBinderAlive

    fun run(argv: List<String>) =
        ask(ShellRequest.Run, argv).let { (exitCode, output) -> CommandResult(exitCode.toInt(), output) }

    fun clipboard(): String? = ask(ShellRequest.ReadClipboard).firstOrNull()

    fun openDisplay(width: Int, height: Int, dpi: Int): Int =
        ask(ShellRequest.OpenDisplay, listOf("$width", "$height", "$dpi")).single().toInt()

    fun closeDisplay() {
        ask(ShellRequest.CloseDisplay)
    }

    fun frame(width: Int): Capture = pictureIn(ask(ShellRequest.Frame, listOf("$width")))

    fun playingApps(): Set<String> = ask(ShellRequest.PlayingApps).toSet()

    fun runAtEnd(programs: List<List<String>>) {
        ask(ShellRequest.RunAtEnd, listOf(WIRE.encodeToString(programs)))
    }

    fun connectScreen() {
        ask(ShellRequest.ConnectScreen)
    }

    fun disconnectScreen() {
        ask(ShellRequest.DisconnectScreen)
    }

    fun tree(display: Int, size: PictureSize): ScreenTree {
        val first = ask(ShellRequest.Tree, listOf("$display", "${size.width}", "${size.height}"))
        return WIRE.decodeFromString(ScreenTree.serializer(), wholeOf(first).utf8())
    }

    fun eventCount(display: Int) = ask(ShellRequest.EventCount, listOf("$display")).single().toLong()

    fun toasts() = ask(ShellRequest.Toasts).map { WIRE.decodeFromString(Toast.serializer(), it) }

    fun typedInHandsetAt() = ask(ShellRequest.TypedInHandsetAt).single().toLong()

    fun perform(display: Int, handle: Int, action: NodeAction): Boolean {
        val arguments = listOf("$display", "$handle", WIRE.encodeToString(NodeAction.serializer(), action))
        return ask(ShellRequest.Perform, arguments).single().toBoolean()
    }

    fun performGlobalAction(action: Int) = ask(ShellRequest.GlobalAction, listOf("$action")).single().toBoolean()

    fun screenshot(): Capture = pictureIn(ask(ShellRequest.Screenshot))

    private fun pictureIn(answer: List<String>): Capture {
        if (answer.isEmpty()) return Capture.Unavailable("Android gave no screenshot. The page may be protected.")
        return Capture.Picture("image/jpeg", wholeOf(answer.drop(2)), answer[0].toInt(), answer[1].toInt())
    }

    /** See [LongAnswers]. */
    private fun wholeOf(first: List<String>): ByteString {
        val parts =
            generateSequence(first) { part -> part.getOrNull(1)?.let { ask(ShellRequest.NextPart, listOf(it)) } }
        return parts.fold(Buffer()) { whole, part ->
            whole.write(checkNotNull(part[0].decodeBase64()))
        }.readByteString()
    }

    private fun ask(request: ShellRequest, arguments: List<String> = emptyList()): List<String> {
        val data = Parcel.obtain()
        val reply = Parcel.obtain()
        try {
            data.writeStringList(arguments)
            binder.transact(request.code, data, reply, 0)
            reply.readException()
            return reply.createStringArrayList().orEmpty()
        } finally {
            data.recycle()
            reply.recycle()
        }
    }
}
