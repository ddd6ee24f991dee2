/** The address of every page in a project, in one place. */
export class ProjectPaths {
  readonly queue: string;
  readonly inbox: string;
  readonly batches: string;
  readonly chapters: string;
  readonly layer2: string;
  readonly sources: string;
  readonly research: string;
  readonly upload: string;
  readonly insights: string;
  readonly audit: string;
  readonly members: string;
  readonly rules: string;

  constructor(private readonly projectId: string) {
    this.queue = `/p/${projectId}`;
    this.inbox = `${this.queue}/inbox`;
    this.batches = `${this.queue}/batches`;
    this.chapters = `${this.queue}/chapters`;
    this.layer2 = `${this.queue}/layer-2`;
    this.sources = `${this.queue}/sources`;
    this.research = `${this.queue}/research`;
    this.upload = `${this.queue}/uploads`;
    this.insights = `${this.queue}/insights`;
    this.audit = `${this.queue}/audit`;
    this.members = `${this.queue}/members`;
    this.rules = `${this.queue}/rules`;
  }

  batch(batchId: string): string {
    return `${this.batches}/${batchId}`;
  }

  batchReview(batchId: string, start: ReviewStart = {}): string {
    return withQuery(`${this.batch(batchId)}/review`, start);
  }

  distillate(distillateId: string): string {
    return `${this.queue}/distillates/${distillateId}`;
  }

  chapter(chapterId: string): string {
    return `${this.chapters}/${chapterId}`;
  }

  chapterReview(chapterId: string, start: ReviewStart = {}): string {
    return withQuery(`${this.chapter(chapterId)}/review`, start);
  }

  expertDesk(chapterId: string, start: ReviewStart = {}): string {
    return withQuery(`${this.chapter(chapterId)}/expert`, start);
  }

  chapterText(chapterId: string, claimId?: string): string {
    return withQuery(`${this.chapter(chapterId)}/text`, { claim: claimId });
  }

  suggestedCitations(chapterId: string): string {
    return `${this.chapter(chapterId)}/citations`;
  }

  verdictImport(chapterId: string): string {
    return `${this.chapter(chapterId)}/verdicts`;
  }

  claim(chapterId: string, claimId: string): string {
    return `${this.chapter(chapterId)}/claims/${claimId}`;
  }

  source(sourceId: string): string {
    return `${this.sources}/${sourceId}`;
  }

  /** The source's page, opened at a passage of one version's reading. */
  passage(sourceId: string, version: number, span: readonly [number, number]): string {
    return withQuery(this.source(sourceId), { version, at: span.join("-") });
  }

  /** Leads to the first flag that waits for an answer, in whichever version has one. */
  screening(sourceId: string): string {
    return withQuery(this.source(sourceId), { flag: "next" });
  }

  run(runId: string): string {
    return `${this.research}/${runId}`;
  }

  /** `from` may name the claim, the source or the earlier run to start with. */
  newRun(kind: string, from: { claim?: string; source?: string; run?: string } = {}): string {
    return withQuery(`${this.research}/new/${kind}`, from);
  }

  runReview(runId: string, start: ReviewStart = {}): string {
    return withQuery(`${this.run(runId)}/review`, start);
  }

  runTrail(runId: string): string {
    return `${this.run(runId)}/trail`;
  }

  uploadReport(uploadId: string): string {
    return `${this.upload}/${uploadId}`;
  }

  receiptReport(scopeId: string, number: number): string {
    return withQuery("/api/report", { projectId: this.projectId, scopeId, number });
  }

  /** `name` is one of the downloads in `lib/server/downloads.ts`. */
  download(name: string, input: Query): string {
    return withQuery(`/api/download/${name}`, { projectId: this.projectId, ...input });
  }
}

type Query = Record<string, string | number | undefined>;

/** Where a workbench opens: at one task, or at the first open task of some kinds. */
export type ReviewStart = { task?: string; kinds?: string };

export function withQuery(path: string, query: Query): string {
  const parameters = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) parameters.set(name, String(value));
  }
  return parameters.size > 0 ? `${path}?${parameters.toString()}` : path;
}

export function pathsOf(projectId: string): ProjectPaths {
  return new ProjectPaths(projectId);
}
