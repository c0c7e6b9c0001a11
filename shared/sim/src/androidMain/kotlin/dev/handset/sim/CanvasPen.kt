package dev.handset.sim

import android.graphics.Bitmap
import android.graphics.BitmapFactory
import android.graphics.Canvas
import android.graphics.Color
import android.graphics.Paint
import android.graphics.RectF
import android.graphics.Typeface
import android.text.StaticLayout
import android.text.TextPaint
import dev.handset.device.Bounds
import dev.handset.device.Capture
import dev.handset.device.Point
import okio.Buffer
import okio.Path

internal actual fun picture(width: Int, height: Int, shrink: Int, draw: Pen.() -> Unit): Capture.Picture {
    val bitmap = Bitmap.createBitmap(width / shrink, height / shrink, Bitmap.Config.ARGB_8888)
    val canvas = Canvas(bitmap)
    canvas.drawColor(Color.WHITE)
    canvas.scale(1f / shrink, 1f / shrink)
    CanvasPen(canvas).draw()
    val png = Buffer().also { bitmap.compress(Bitmap.CompressFormat.PNG, 100, it.outputStream()) }
    return Capture.Picture("image/png", png.readByteString(), bitmap.width, bitmap.height)
}

private class CanvasPen(private val canvas: Canvas) : Pen {
    private val paint = TextPaint(Paint.ANTI_ALIAS_FLAG).apply { strokeWidth = Pen.STROKE }

    override val lineHeight get() = paint.getFontMetricsInt(null)
    override val ascent get() = -paint.fontMetricsInt.ascent

    override fun letter(lettering: Lettering) {
        val family = if (lettering.isMonospaced) Typeface.MONOSPACE else Typeface.SANS_SERIF
        paint.typeface = Typeface.create(family, if (lettering.isBold) Typeface.BOLD else Typeface.NORMAL)
        paint.textSize = lettering.size.toFloat()
    }

    override fun fill(area: Bounds, color: Int, radius: Int) =
        canvas.drawRoundRect(area.toRect(), radius.toFloat(), radius.toFloat(), paintOf(color, Paint.Style.FILL))

    override fun outline(area: Bounds, color: Int, radius: Int) =
        canvas.drawRoundRect(area.toRect(), radius.toFloat(), radius.toFloat(), paintOf(color, Paint.Style.STROKE))

    override fun trace(points: List<Pair<Float, Float>>, color: Int, stroke: Float?) {
        val path = android.graphics.Path()
        points.forEachIndexed { index, (x, y) -> if (index == 0) path.moveTo(x, y) else path.lineTo(x, y) }
        val line = Paint(paintOf(color, if (stroke == null) Paint.Style.FILL else Paint.Style.STROKE))
        line.strokeWidth = stroke ?: 0f
        line.strokeCap = Paint.Cap.ROUND
        line.strokeJoin = Paint.Join.ROUND
        canvas.drawPath(path, line)
    }

    override fun darken(area: Bounds, opacity: Int) = canvas.drawRect(area.toRect(), Paint().apply { alpha = opacity })

    override fun within(area: Bounds, draw: () -> Unit) {
        canvas.save()
        canvas.clipRect(area.toRect())
        draw()
        canvas.restore()
    }

    override fun spinner(area: Bounds, color: Int) =
        canvas.drawArc(area.toRect(), 0f, -270f, false, paintOf(color, Paint.Style.STROKE))

    override fun photo(file: Path, width: Int): Boolean {
        val photo = BitmapFactory.decodeFile("$file") ?: return false
        canvas.drawBitmap(photo, null, Bounds(0, 0, width, photo.height * width / photo.width).toRect(), null)
        return true
    }

    override fun widthOf(text: String) = paint.measureText(text).toInt()

    override fun wrap(line: String, width: Int): List<String> {
        val layout = StaticLayout.Builder.obtain(line, 0, line.length, paint, width).build()
        return List(layout.lineCount) { line.substring(layout.getLineStart(it), layout.getLineEnd(it)) }
    }

    override fun write(line: String, baseline: Point, color: Int, within: Bounds) = within(within) {
        canvas.drawText(line, baseline.x.toFloat(), baseline.y.toFloat(), paintOf(color, Paint.Style.FILL))
    }

    private fun paintOf(color: Int, style: Paint.Style) = paint.also {
        it.color = color or Color.BLACK
        it.style = style
    }

    private fun Bounds.toRect() = RectF(left.toFloat(), top.toFloat(), right.toFloat(), bottom.toFloat())
}
