# Shizuku makes the service in another process, by its name and through this constructor.
-keep class dev.handset.android.device.shizuku.ShellService {
    public <init>(android.content.Context);
}

# A crash log must be readable without the mapping, which only whoever built the APK has.
-keepnames class dev.handset.** { <methods>; }
-keepnames class * extends java.lang.Throwable

# Optional codecs of PdfBox and Commons Compress, which Handset does not ship.
-dontwarn com.gemalto.jp2.**
-dontwarn com.github.luben.zstd.**
-dontwarn org.tukaani.xz.**

# Annotations in commons-suncalc, which only checkers read.
-dontwarn edu.umd.cs.findbugs.annotations.**
