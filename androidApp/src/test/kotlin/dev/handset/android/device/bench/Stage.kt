package dev.handset.android.device.bench

import android.accessibilityservice.AccessibilityService
import android.app.Activity
import android.app.Application
import android.content.ComponentName
import android.graphics.Bitmap
import android.graphics.Rect
import android.provider.Settings
import android.view.MotionEvent
import android.view.View
import android.view.ViewGroup
import android.view.WindowManager
import android.view.accessibility.AccessibilityEvent
import android.view.accessibility.AccessibilityNodeInfo
import android.view.accessibility.AccessibilityWindowInfo
import android.view.inputmethod.EditorInfo
import android.view.inputmethod.InputConnectionWrapper
import androidx.core.view.children
import dev.handset.android.device.HandsetAccessibility
import dev.handset.android.device.HandsetKeyboard
import dev.handset.android.device.keyboardName
import dev.handset.android.device.shizuku.Automation
import dev.handset.device.MAIN_DISPLAY
import org.robolectric.Robolectric
import org.robolectric.Shadows.shadowOf
import org.robolectric.android.controller.ActivityController
import org.robolectric.android.controller.ServiceController
import org.robolectric.util.ReflectionHelpers
import kotlin.random.Random

const val LAUNCHER = "com.example.launcher"

/** What the displays show. Real views make the nodes, and take the actions and the touches. */
class Stage(private val app: Application) {
    private lateinit var controller: ServiceController<HandsetAccessibility>
    private var keyboard: ServiceController<HandsetKeyboard>? = null
    private var form: ActivityController<Activity>? = null
    private var formDisplay: Int? = null

    val service: HandsetAccessibility get() = controller.get()

    /** More windows on the main display. */
    val others = mutableListOf<AccessibilityWindowInfo>()

    /** It fills the main display, and Android reports no window that is wholly covered. */
    var cover: AccessibilityWindowInfo? = null

    /** The errors with which the next screenshots of a display are refused. */
    val screenshotErrors = ArrayDeque<Int>()
    var cancelsGestures = false

    /** While the shell has its link. */
    var shellListener: ((AccessibilityEvent) -> Unit)? = null
        private set

    val isSecure get() = (form?.get()?.window?.attributes?.flags ?: 0) and WindowManager.LayoutParams.FLAG_SECURE != 0
    val root: View get() = checkNotNull(form).get().window.decorView

    fun connect() = onMain {
        current = this
        controller = Robolectric.buildService(HandsetAccessibility::class.java).create()
        service.onServiceConnected()
    }

    fun disconnect() = onMain {
        controller.destroy()
        keyboard?.destroy()
        form?.close()
    }

    fun openForm(display: Int) = onMain {
        if (form == null) form = Robolectric.buildActivity(Activity::class.java).setup().apply { get().showForm() }
        formDisplay = display
        announce(AccessibilityEvent.TYPE_WINDOW_STATE_CHANGED)
    }

    fun goHome() = onMain {
        if (formDisplay == MAIN_DISPLAY) formDisplay = null
        announce(AccessibilityEvent.TYPE_WINDOW_STATE_CHANGED, LAUNCHER)
    }

    @Suppress("DEPRECATION")
    fun announce(type: Int, from: String = FORM_APP, more: AccessibilityEvent.() -> Unit = {}) = onMain {
        val event = AccessibilityEvent.obtain(type).apply { packageName = from }.apply(more)
        shellListener?.invoke(event)
        service.onAccessibilityEvent(event)
    }

    internal fun automation(onEvent: (AccessibilityEvent) -> Unit): Automation = object : Automation {
        init {
            shellListener = onEvent
        }

        override fun windowsOn(display: Int) = windows()[display].orEmpty()

        override fun performGlobalAction(action: Int) =
            (action == AccessibilityService.GLOBAL_ACTION_HOME).also { if (it) goHome() }

        /** Noise, which is too large for one binder call. */
        override fun screenshot(): Bitmap {
            val random = Random(1)
            return Bitmap.createBitmap(IntArray(400 * 800) { random.nextInt() }, 400, 800, Bitmap.Config.ARGB_8888)
        }

        override fun close() {
            shellListener = null
        }
    }

    /** From the top to the bottom, as Android lists them. */
    fun windows(): Map<Int, List<AccessibilityWindowInfo>> = onMain {
        val home = window(AccessibilityWindowInfo.TYPE_APPLICATION, node(LAUNCHER, Rect(0, 0, 400, 800)))
        val apps = mutableMapOf(MAIN_DISPLAY to home)
        formDisplay?.let { apps[it] = window(AccessibilityWindowInfo.TYPE_APPLICATION, nodeOf(root)) }
        cover?.let { apps[MAIN_DISPLAY] = it }
        apps.mapValues { (display, app) -> (if (display == MAIN_DISPLAY) others.asReversed() else emptyList()) + app }
    }

    fun touch(display: Int, x: Float, y: Float) = onMain {
        val above = others + listOfNotNull(cover)
        val isCovered = above.any { Rect().also(it::getBoundsInScreen).contains(x.toInt(), y.toInt()) }
        if (display != formDisplay || (display == MAIN_DISPLAY && isCovered)) return@onMain
        for (action in listOf(MotionEvent.ACTION_DOWN, MotionEvent.ACTION_UP)) {
            root.dispatchTouchEvent(MotionEvent.obtain(0, 0, action, x, y, 0))
        }
        announce(AccessibilityEvent.TYPE_VIEW_CLICKED)
    }

    /** Starts Handset's keyboard and connects it to the focused field, as the system does. */
    fun useKeyboard(id: String) = onMain {
        check(ComponentName.unflattenFromString(id) == app.keyboardName)
        Settings.Secure.putString(app.contentResolver, Settings.Secure.DEFAULT_INPUT_METHOD, id)
        val own = Robolectric.buildService(HandsetKeyboard::class.java).create().also { keyboard = it }.get()
        val editor = EditorInfo()
        val field = form?.get()?.window?.decorView?.findFocus()?.onCreateInputConnection(editor) ?: return@onMain
        val connection = object : InputConnectionWrapper(field, false) {
            override fun commitText(text: CharSequence?, cursor: Int) = onMain { field.commitText(text, cursor) }
        }
        ReflectionHelpers.setField(own, "mInputEditorInfo", editor)
        ReflectionHelpers.setField(own, "mStartedInputConnection", connection)
    }

    /** Robolectric has no connection between windows, so each node is linked to its children and its view here. */
    private fun nodeOf(view: View): AccessibilityNodeInfo = view.createAccessibilityNodeInfo().apply {
        packageName = FORM_APP
        ReflectionHelpers.setField(shadowOf(this), "children", null)
        (view as? ViewGroup)?.children?.filter { it.isShown }?.forEach { shadowOf(this).addChild(nodeOf(it)) }
        shadowOf(this).setOnPerformActionListener { action, arguments ->
            onMain { view.performAccessibilityAction(action, arguments) }
                .also { if (it) announce(AccessibilityEvent.TYPE_WINDOW_CONTENT_CHANGED) }
        }
    }

    companion object {
        lateinit var current: Stage

        @Suppress("DEPRECATION")
        fun node(app: String, bounds: Rect): AccessibilityNodeInfo = AccessibilityNodeInfo.obtain().apply {
            packageName = app
            isEnabled = true
            isVisibleToUser = true
            setBoundsInScreen(bounds)
        }

        @Suppress("DEPRECATION")
        fun window(
            type: Int,
            root: AccessibilityNodeInfo?,
            layer: Int = 0,
            touchable: Rect? = null,
        ): AccessibilityWindowInfo = AccessibilityWindowInfo.obtain().also {
            shadowOf(it).setType(type)
            shadowOf(it).setRoot(root)
            shadowOf(it).setLayer(layer)
            shadowOf(it).setFocused(layer == 0)
            shadowOf(it).setBoundsInScreen(touchable ?: Rect().also { bounds -> root?.getBoundsInScreen(bounds) })
        }
    }
}
