// In a Worker: a clip as a video, through WebCodecs.

import {
  AudioSample,
  AudioSampleSource,
  BufferTarget,
  canEncodeAudio,
  canEncodeVideo,
  Mp4OutputFormat,
  Output,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from "mediabunny";
import type { Bytes, Program, VideoPlan } from "./program.ts";

/** The most widely played first. A video with no sound is better than none. */
const encodings = [
  { extension: ".mp4", video: "avc", audio: "aac" },
  { extension: ".mp4", video: "avc", audio: "opus" },
  { extension: ".webm", video: "vp9", audio: "opus" },
  { extension: ".webm", video: "vp8", audio: "opus" },
  { extension: ".mp4", video: "avc", audio: undefined },
] as const;

/** Enough for thousands of small blocks in motion. */
const videoBitrate = 8_000_000;
/** Opus has no other rate for music. */
const sound = { numberOfChannels: 2, sampleRate: 48_000 };
const soundBitrate = 128_000;

export async function bestEncoding() {
  const largest = { width: 1080, height: 1920, bitrate: videoBitrate };
  for (const encoding of encodings) {
    const hasSound = !encoding.audio || (await canEncodeAudio(encoding.audio, { ...sound, bitrate: soundBitrate }));
    if (hasSound && (await canEncodeVideo(encoding.video, largest))) return encoding;
  }
  return undefined;
}

export async function encodeVideo(program: Program, plan: VideoPlan, report: (done: number) => void): Promise<Bytes> {
  const encoding = await bestEncoding();
  if (!encoding) throw new Error("no encoder");
  const format =
    encoding.extension === ".mp4" ? new Mp4OutputFormat({ fastStart: "in-memory" }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const shots = new VideoSampleSource({ codec: encoding.video, bitrate: videoBitrate });
  const sounds =
    encoding.audio && new AudioSampleSource({ codec: encoding.audio, bitrate: soundBitrate, transform: sound });
  output.addVideoTrack(shots, { frameRate: plan.framesASecond });
  if (sounds) output.addAudioTrack(sounds);
  if (plan.title) output.setMetadataTags({ title: plan.title });

  await output.start();
  for (let frame = 0; frame < plan.frames; frame++) {
    report(frame / plan.frames);
    const timestamp = frame / plan.framesASecond;
    const pixels = new VideoFrame(program.nextShot(), {
      format: "BGRX",
      codedWidth: plan.width,
      codedHeight: plan.height,
      timestamp: 0,
    });
    const shot = new VideoSample(pixels, { timestamp, duration: 1 / plan.framesASecond });
    // This waits for as long as the encoder is behind.
    await shots.add(shot);
    shot.close();
    if (!sounds) continue;
    const data = program.nextSound().slice();
    const heard = new AudioSample({
      data,
      format: "s16",
      numberOfChannels: plan.channels,
      sampleRate: plan.sampleRate,
      timestamp,
    });
    await sounds.add(heard);
    heard.close();
  }
  await output.finalize();
  return new Uint8Array(output.target.buffer ?? new ArrayBuffer());
}
