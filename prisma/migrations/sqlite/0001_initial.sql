-- CreateTable
CREATE TABLE "Account" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "email" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "passwordHash" TEXT,
    "isAdministrator" BOOLEAN NOT NULL DEFAULT false,
    "credentialsVersion" INTEGER NOT NULL DEFAULT 1,
    "disabledAt" DATETIME,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "Identity" (
    "issuer" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,

    PRIMARY KEY ("issuer", "subject"),
    CONSTRAINT "Identity_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "AccessLink" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "kind" TEXT NOT NULL,
    "tokenHash" TEXT NOT NULL,
    "accountId" TEXT,
    "projectId" TEXT,
    "roles" TEXT,
    "label" TEXT,
    "issuedById" TEXT,
    "expiresAt" DATETIME NOT NULL,
    "usedAt" DATETIME,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "AccessLink_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "AccessLink_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "RateLimit" (
    "key" TEXT NOT NULL PRIMARY KEY,
    "count" INTEGER NOT NULL,
    "resetsAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "ServerSetting" (
    "name" TEXT NOT NULL PRIMARY KEY,
    "value" TEXT NOT NULL
);

-- CreateTable
CREATE TABLE "Project" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "rules" TEXT NOT NULL,
    "seedClaims" TEXT NOT NULL DEFAULT '[]',
    "chapterRules" TEXT NOT NULL DEFAULT '{}',
    "isHighRisk" BOOLEAN NOT NULL DEFAULT false,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "archivedAt" DATETIME,
    "eventCount" INTEGER NOT NULL DEFAULT 0,
    "lastEventHash" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "Actor" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "projectId" TEXT NOT NULL,
    "kind" TEXT NOT NULL DEFAULT 'person',
    "accountId" TEXT,
    "issuerId" TEXT,
    "name" TEXT NOT NULL,
    "roles" TEXT NOT NULL,
    "removedAt" DATETIME,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Actor_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Actor_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account" ("id") ON DELETE SET NULL ON UPDATE CASCADE,
    CONSTRAINT "Actor_issuerId_fkey" FOREIGN KEY ("issuerId") REFERENCES "Actor" ("id") ON DELETE NO ACTION ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Token" (
    "actorId" TEXT NOT NULL PRIMARY KEY,
    "secretHash" TEXT NOT NULL,
    "ending" TEXT NOT NULL,
    "lastUsedAt" DATETIME,
    CONSTRAINT "Token_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "KeyedRequest" (
    "actorId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "answer" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,

    PRIMARY KEY ("actorId", "key"),
    CONSTRAINT "KeyedRequest_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Token" ("actorId") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "AuditEvent" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "projectId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "format" INTEGER NOT NULL,
    "previousHash" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "time" DATETIME NOT NULL,
    "actorId" TEXT,
    "role" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "payloadDigest" TEXT NOT NULL,
    "scopeId" TEXT,
    "subjectId" TEXT,
    CONSTRAINT "AuditEvent_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "AuditEvent_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor" ("id") ON DELETE NO ACTION ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "AuditPayload" (
    "eventId" TEXT NOT NULL PRIMARY KEY,
    "salt" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    CONSTRAINT "AuditPayload_eventId_fkey" FOREIGN KEY ("eventId") REFERENCES "AuditEvent" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Receipt" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "projectId" TEXT NOT NULL,
    "scopeId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "sequence" INTEGER NOT NULL,
    "manifest" TEXT NOT NULL,
    "signature" TEXT NOT NULL,
    CONSTRAINT "Receipt_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "StoredFile" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "projectId" TEXT NOT NULL,
    "sha256" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "publishedAt" DATETIME,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "StoredFile_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "FileChunk" (
    "fileId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "bytes" BLOB NOT NULL,

    PRIMARY KEY ("fileId", "position"),
    CONSTRAINT "FileChunk_fileId_fkey" FOREIGN KEY ("fileId") REFERENCES "StoredFile" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Job" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "projectId" TEXT NOT NULL,
    "lane" TEXT NOT NULL DEFAULT 'checks',
    "kind" TEXT NOT NULL,
    "payload" TEXT NOT NULL,
    "status" TEXT NOT NULL DEFAULT 'queued',
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "leaseOwner" TEXT,
    "leaseExpiresAt" DATETIME,
    "progressDone" INTEGER NOT NULL DEFAULT 0,
    "progressTotal" INTEGER NOT NULL DEFAULT 0,
    "error" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "finishedAt" DATETIME,
    CONSTRAINT "Job_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Upload" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "projectId" TEXT NOT NULL,
    "actorId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "admits" BOOLEAN NOT NULL,
    "batchId" TEXT,
    "jobId" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Upload_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Upload_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor" ("id") ON DELETE NO ACTION ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "UploadFile" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "uploadId" TEXT NOT NULL,
    "path" TEXT NOT NULL,
    "fileId" TEXT,
    "kind" TEXT,
    "takenAs" TEXT,
    "outcome" TEXT NOT NULL DEFAULT 'pending',
    "message" TEXT NOT NULL DEFAULT '',
    "targetId" TEXT,
    CONSTRAINT "UploadFile_uploadId_fkey" FOREIGN KEY ("uploadId") REFERENCES "Upload" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Source" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "projectId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "admittedVersionId" TEXT,
    "editedMetadata" TEXT NOT NULL DEFAULT '{}',
    "tier" INTEGER,
    "tierRationale" TEXT NOT NULL DEFAULT '',
    "listedTier" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Source_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Source_admittedVersionId_fkey" FOREIGN KEY ("admittedVersionId") REFERENCES "SourceVersion" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "SourcePurge" (
    "sourceId" TEXT NOT NULL PRIMARY KEY,
    "actorId" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "versions" TEXT NOT NULL,
    "jobId" TEXT NOT NULL,
    "remains" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "SourcePurge_sourceId_fkey" FOREIGN KEY ("sourceId") REFERENCES "Source" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "SourcePurge_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor" ("id") ON DELETE NO ACTION ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "SourceVersion" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "sourceId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "fileId" TEXT NOT NULL,
    "fileName" TEXT NOT NULL,
    "sha256" TEXT NOT NULL,
    "readingId" TEXT NOT NULL,
    "attachedAs" TEXT,
    "metadata" TEXT NOT NULL,
    "address" TEXT,
    "fetchedAt" DATETIME,
    "notices" TEXT NOT NULL,
    "actorId" TEXT NOT NULL,
    "admittedAt" DATETIME,
    "withdrawnAt" DATETIME,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "SourceVersion_sourceId_fkey" FOREIGN KEY ("sourceId") REFERENCES "Source" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "SourceVersion_readingId_fkey" FOREIGN KEY ("readingId") REFERENCES "Reading" ("id") ON DELETE NO ACTION ON UPDATE CASCADE,
    CONSTRAINT "SourceVersion_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor" ("id") ON DELETE NO ACTION ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "SourceFlag" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "versionId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    "excerpt" TEXT NOT NULL,
    "place" TEXT,
    CONSTRAINT "SourceFlag_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "SourceVersion" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Reading" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "projectId" TEXT NOT NULL,
    "sha256" TEXT NOT NULL,
    "format" TEXT NOT NULL,
    "readerVersion" INTEGER NOT NULL,
    "words" INTEGER NOT NULL,
    "hasText" BOOLEAN NOT NULL DEFAULT true,
    "pagesWithoutText" INTEGER NOT NULL DEFAULT 0,
    "documentFileId" TEXT NOT NULL,
    CONSTRAINT "Reading_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "CollectStep" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "runId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "target" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "outcome" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    "address" TEXT,
    "leads" TEXT NOT NULL,
    "versionId" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "CollectStep_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "CollectStep_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "SourceVersion" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Batch" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "projectId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "leastRecheckPercent" INTEGER NOT NULL DEFAULT 0,
    "confidence" INTEGER NOT NULL DEFAULT 95,
    "seed" TEXT NOT NULL,
    "isKnownApproved" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Batch_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "BatchEntry" (
    "sourceId" TEXT NOT NULL PRIMARY KEY,
    "batchId" TEXT NOT NULL,
    CONSTRAINT "BatchEntry_sourceId_fkey" FOREIGN KEY ("sourceId") REFERENCES "Source" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "BatchEntry_batchId_fkey" FOREIGN KEY ("batchId") REFERENCES "Batch" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Distillate" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "projectId" TEXT NOT NULL,
    "sourceId" TEXT NOT NULL,
    "currentVersionId" TEXT,
    "readingId" TEXT,
    "checkedRules" TEXT NOT NULL,
    "checkerVersion" INTEGER NOT NULL,
    "filledSections" INTEGER NOT NULL,
    "problems" TEXT NOT NULL,
    "advice" TEXT NOT NULL,
    CONSTRAINT "Distillate_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Distillate_sourceId_fkey" FOREIGN KEY ("sourceId") REFERENCES "Source" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Distillate_currentVersionId_fkey" FOREIGN KEY ("currentVersionId") REFERENCES "DistillateVersion" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "DistillateVersion" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "distillateId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "sha256" TEXT NOT NULL,
    "fileName" TEXT NOT NULL,
    "origin" TEXT NOT NULL,
    "modelName" TEXT,
    "summary" TEXT NOT NULL,
    "actorId" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "DistillateVersion_distillateId_fkey" FOREIGN KEY ("distillateId") REFERENCES "Distillate" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "DistillateVersion_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor" ("id") ON DELETE NO ACTION ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Quote" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "distillateId" TEXT NOT NULL,
    "origin" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "line" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "locator" TEXT NOT NULL,
    "words" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "findings" TEXT NOT NULL,
    "result" TEXT,
    "fingerprint" TEXT NOT NULL,
    "droppedAt" DATETIME,
    CONSTRAINT "Quote_distillateId_fkey" FOREIGN KEY ("distillateId") REFERENCES "Distillate" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "QuoteHandler" (
    "quoteId" TEXT NOT NULL,
    "actorId" TEXT NOT NULL,

    PRIMARY KEY ("quoteId", "actorId"),
    CONSTRAINT "QuoteHandler_quoteId_fkey" FOREIGN KEY ("quoteId") REFERENCES "Quote" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "QuoteHandler_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "DrawRound" (
    "batchId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "quoteIds" TEXT NOT NULL,

    PRIMARY KEY ("batchId", "number"),
    CONSTRAINT "DrawRound_batchId_fkey" FOREIGN KEY ("batchId") REFERENCES "Batch" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "BatchReturn" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "batchId" TEXT NOT NULL,
    "actorId" TEXT NOT NULL,
    "note" TEXT NOT NULL,
    "message" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "requestId" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "BatchReturn_batchId_fkey" FOREIGN KEY ("batchId") REFERENCES "Batch" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "BatchReturn_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor" ("id") ON DELETE NO ACTION ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Approval" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "batchId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "actorId" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "record" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Approval_batchId_fkey" FOREIGN KEY ("batchId") REFERENCES "Batch" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Approval_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor" ("id") ON DELETE NO ACTION ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Chapter" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "projectId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "readingId" TEXT,
    "readFrom" TEXT,
    "objectives" TEXT NOT NULL DEFAULT '[]',
    "isUncited" BOOLEAN NOT NULL DEFAULT false,
    "citationsReviewedAt" DATETIME,
    "expertId" TEXT,
    "stage" TEXT NOT NULL DEFAULT 'layer1',
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Chapter_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Chapter_expertId_fkey" FOREIGN KEY ("expertId") REFERENCES "Actor" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ChapterVersion" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "chapterId" TEXT NOT NULL,
    "part" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "fileId" TEXT NOT NULL,
    "fileName" TEXT NOT NULL,
    "markdownFileId" TEXT,
    "sha256" TEXT NOT NULL,
    "actorId" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "ChapterVersion_chapterId_fkey" FOREIGN KEY ("chapterId") REFERENCES "Chapter" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "ChapterVersion_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor" ("id") ON DELETE NO ACTION ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Claim" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "chapterId" TEXT NOT NULL,
    "origin" TEXT NOT NULL,
    "label" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "sourceIds" TEXT NOT NULL,
    "received" TEXT,
    "objective" TEXT,
    "droppedAt" DATETIME,
    "isDroppedByPerson" BOOLEAN NOT NULL DEFAULT false,
    "attachedSet" TEXT,
    "placedIn" TEXT,
    "placement" TEXT,
    "start" INTEGER NOT NULL DEFAULT 0,
    "end" INTEGER NOT NULL DEFAULT 0,
    "passage" TEXT NOT NULL DEFAULT '',
    "section" TEXT NOT NULL DEFAULT '',
    "missingSourceIds" TEXT NOT NULL DEFAULT '[]',
    "isGap" BOOLEAN NOT NULL DEFAULT false,
    "addedSourceIds" TEXT NOT NULL DEFAULT '[]',
    "change" TEXT,
    "categories" TEXT NOT NULL DEFAULT '[]',
    "evidenceKey" TEXT NOT NULL DEFAULT '',
    "needsEvidence" BOOLEAN NOT NULL DEFAULT false,
    "evidence" TEXT,
    "support" REAL,
    CONSTRAINT "Claim_chapterId_fkey" FOREIGN KEY ("chapterId") REFERENCES "Chapter" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "FlagSuggestion" (
    "claimId" TEXT NOT NULL PRIMARY KEY,
    "runId" TEXT NOT NULL,
    "modelName" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    CONSTRAINT "FlagSuggestion_claimId_fkey" FOREIGN KEY ("claimId") REFERENCES "Claim" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ChapterSignature" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "chapterId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "actorId" TEXT NOT NULL,
    "covers" TEXT NOT NULL,
    "note" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "ChapterSignature_chapterId_fkey" FOREIGN KEY ("chapterId") REFERENCES "Chapter" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "ChapterSignature_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor" ("id") ON DELETE NO ACTION ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Task" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "projectId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "batchId" TEXT,
    "chapterId" TEXT,
    "sourceId" TEXT,
    "distillateId" TEXT,
    "quoteId" TEXT,
    "claimId" TEXT,
    "category" TEXT,
    "sourceFlagId" TEXT,
    "runId" TEXT,
    "findingId" TEXT,
    "fingerprint" TEXT NOT NULL,
    "cause" TEXT NOT NULL DEFAULT 'present',
    "state" TEXT NOT NULL DEFAULT 'open',
    "verdict" TEXT,
    "assigneeId" TEXT,
    "leaseHolderId" TEXT,
    "leaseExpiresAt" DATETIME,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Task_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Task_batchId_fkey" FOREIGN KEY ("batchId") REFERENCES "Batch" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Task_chapterId_fkey" FOREIGN KEY ("chapterId") REFERENCES "Chapter" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Task_distillateId_fkey" FOREIGN KEY ("distillateId") REFERENCES "Distillate" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Task_quoteId_fkey" FOREIGN KEY ("quoteId") REFERENCES "Quote" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Task_claimId_fkey" FOREIGN KEY ("claimId") REFERENCES "Claim" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Task_sourceId_fkey" FOREIGN KEY ("sourceId") REFERENCES "Source" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Task_sourceFlagId_fkey" FOREIGN KEY ("sourceFlagId") REFERENCES "SourceFlag" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Task_assigneeId_fkey" FOREIGN KEY ("assigneeId") REFERENCES "Actor" ("id") ON DELETE SET NULL ON UPDATE CASCADE,
    CONSTRAINT "Task_leaseHolderId_fkey" FOREIGN KEY ("leaseHolderId") REFERENCES "Actor" ("id") ON DELETE SET NULL ON UPDATE CASCADE,
    CONSTRAINT "Task_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Task_findingId_fkey" FOREIGN KEY ("findingId") REFERENCES "Finding" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Decision" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "taskId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "actorId" TEXT NOT NULL,
    "verdict" TEXT NOT NULL,
    "note" TEXT NOT NULL,
    "detail" TEXT NOT NULL,
    "fingerprint" TEXT NOT NULL,
    "isRuling" BOOLEAN NOT NULL DEFAULT false,
    "undoesId" TEXT,
    "requestId" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Decision_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Decision_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor" ("id") ON DELETE NO ACTION ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Comment" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "projectId" TEXT NOT NULL,
    "subjectId" TEXT NOT NULL,
    "actorId" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "requestId" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "Comment_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Comment_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor" ("id") ON DELETE NO ACTION ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "InboxItem" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "projectId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "actorId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "taskId" TEXT,
    "count" INTEGER NOT NULL DEFAULT 1,
    "readAt" DATETIME,
    CONSTRAINT "InboxItem_projectId_sequence_fkey" FOREIGN KEY ("projectId", "sequence") REFERENCES "AuditEvent" ("projectId", "sequence") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "InboxItem_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "InboxItem_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "RelationTemplate" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "projectId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "spec" TEXT NOT NULL,
    CONSTRAINT "RelationTemplate_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Run" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "projectId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "actorId" TEXT NOT NULL,
    "subjectId" TEXT,
    "input" TEXT NOT NULL,
    "modelName" TEXT,
    "jobId" TEXT NOT NULL,
    "step" TEXT NOT NULL DEFAULT '',
    "stepDone" INTEGER NOT NULL DEFAULT 0,
    "stepTotal" INTEGER NOT NULL DEFAULT 0,
    "stoppedBecause" TEXT,
    "outcome" TEXT,
    "result" TEXT,
    "requestId" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "finishedAt" DATETIME,
    "purgedAt" DATETIME,
    CONSTRAINT "Run_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Run_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor" ("id") ON DELETE NO ACTION ON UPDATE CASCADE,
    CONSTRAINT "Run_jobId_fkey" FOREIGN KEY ("jobId") REFERENCES "Job" ("id") ON DELETE NO ACTION ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "RunCall" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "runId" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "inputTokens" INTEGER NOT NULL,
    "outputTokens" INTEGER NOT NULL,
    "startedAt" DATETIME NOT NULL,
    CONSTRAINT "RunCall_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Finding" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "runId" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "label" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "caption" TEXT NOT NULL,
    "sourceId" TEXT NOT NULL,
    "readingId" TEXT NOT NULL,
    "isProposed" BOOLEAN NOT NULL,
    "isGrounded" BOOLEAN NOT NULL DEFAULT true,
    "body" TEXT NOT NULL,
    CONSTRAINT "Finding_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Finding_sourceId_fkey" FOREIGN KEY ("sourceId") REFERENCES "Source" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateIndex
CREATE UNIQUE INDEX "Account_email_key" ON "Account"("email");

-- CreateIndex
CREATE UNIQUE INDEX "Identity_accountId_issuer_key" ON "Identity"("accountId", "issuer");

-- CreateIndex
CREATE UNIQUE INDEX "AccessLink_tokenHash_key" ON "AccessLink"("tokenHash");

-- CreateIndex
CREATE INDEX "AccessLink_projectId_idx" ON "AccessLink"("projectId");

-- CreateIndex
CREATE INDEX "Actor_accountId_idx" ON "Actor"("accountId");

-- CreateIndex
CREATE UNIQUE INDEX "Actor_projectId_accountId_key" ON "Actor"("projectId", "accountId");

-- CreateIndex
CREATE UNIQUE INDEX "Token_secretHash_key" ON "Token"("secretHash");

-- CreateIndex
CREATE INDEX "KeyedRequest_createdAt_idx" ON "KeyedRequest"("createdAt");

-- CreateIndex
CREATE INDEX "AuditEvent_scopeId_sequence_idx" ON "AuditEvent"("scopeId", "sequence");

-- CreateIndex
CREATE INDEX "AuditEvent_subjectId_idx" ON "AuditEvent"("subjectId");

-- CreateIndex
CREATE INDEX "AuditEvent_actorId_sequence_projectId_type_time_idx" ON "AuditEvent"("actorId", "sequence", "projectId", "type", "time");

-- CreateIndex
CREATE INDEX "AuditEvent_projectId_type_time_idx" ON "AuditEvent"("projectId", "type", "time");

-- CreateIndex
CREATE UNIQUE INDEX "AuditEvent_projectId_sequence_key" ON "AuditEvent"("projectId", "sequence");

-- CreateIndex
CREATE INDEX "Receipt_projectId_sequence_idx" ON "Receipt"("projectId", "sequence");

-- CreateIndex
CREATE UNIQUE INDEX "Receipt_scopeId_number_key" ON "Receipt"("scopeId", "number");

-- CreateIndex
CREATE INDEX "StoredFile_projectId_sha256_idx" ON "StoredFile"("projectId", "sha256");

-- CreateIndex
CREATE INDEX "StoredFile_publishedAt_createdAt_idx" ON "StoredFile"("publishedAt", "createdAt");

-- CreateIndex
CREATE INDEX "Job_status_createdAt_idx" ON "Job"("status", "createdAt");

-- CreateIndex
CREATE INDEX "Job_projectId_status_idx" ON "Job"("projectId", "status");

-- CreateIndex
CREATE INDEX "Job_projectId_kind_createdAt_idx" ON "Job"("projectId", "kind", "createdAt");

-- CreateIndex
CREATE INDEX "Upload_projectId_createdAt_idx" ON "Upload"("projectId", "createdAt");

-- CreateIndex
CREATE INDEX "UploadFile_targetId_idx" ON "UploadFile"("targetId");

-- CreateIndex
CREATE INDEX "UploadFile_fileId_idx" ON "UploadFile"("fileId");

-- CreateIndex
CREATE UNIQUE INDEX "UploadFile_uploadId_path_key" ON "UploadFile"("uploadId", "path");

-- CreateIndex
CREATE UNIQUE INDEX "Source_admittedVersionId_key" ON "Source"("admittedVersionId");

-- CreateIndex
CREATE INDEX "Source_projectId_admittedVersionId_tier_idx" ON "Source"("projectId", "admittedVersionId", "tier");

-- CreateIndex
CREATE INDEX "Source_projectId_createdAt_idx" ON "Source"("projectId", "createdAt");

-- CreateIndex
CREATE UNIQUE INDEX "Source_projectId_key_key" ON "Source"("projectId", "key");

-- CreateIndex
CREATE INDEX "SourceVersion_address_idx" ON "SourceVersion"("address");

-- CreateIndex
CREATE INDEX "SourceVersion_readingId_idx" ON "SourceVersion"("readingId");

-- CreateIndex
CREATE INDEX "SourceVersion_admittedAt_idx" ON "SourceVersion"("admittedAt");

-- CreateIndex
CREATE INDEX "SourceVersion_sourceId_admittedAt_withdrawnAt_idx" ON "SourceVersion"("sourceId", "admittedAt", "withdrawnAt");

-- CreateIndex
CREATE UNIQUE INDEX "SourceVersion_sourceId_number_key" ON "SourceVersion"("sourceId", "number");

-- CreateIndex
CREATE UNIQUE INDEX "SourceFlag_versionId_number_key" ON "SourceFlag"("versionId", "number");

-- CreateIndex
CREATE INDEX "Reading_projectId_hasText_idx" ON "Reading"("projectId", "hasText");

-- CreateIndex
CREATE INDEX "CollectStep_versionId_idx" ON "CollectStep"("versionId");

-- CreateIndex
CREATE UNIQUE INDEX "CollectStep_runId_kind_target_key" ON "CollectStep"("runId", "kind", "target");

-- CreateIndex
CREATE UNIQUE INDEX "Batch_projectId_number_key" ON "Batch"("projectId", "number");

-- CreateIndex
CREATE INDEX "BatchEntry_batchId_idx" ON "BatchEntry"("batchId");

-- CreateIndex
CREATE UNIQUE INDEX "Distillate_sourceId_key" ON "Distillate"("sourceId");

-- CreateIndex
CREATE UNIQUE INDEX "Distillate_currentVersionId_key" ON "Distillate"("currentVersionId");

-- CreateIndex
CREATE INDEX "Distillate_projectId_idx" ON "Distillate"("projectId");

-- CreateIndex
CREATE UNIQUE INDEX "DistillateVersion_distillateId_number_key" ON "DistillateVersion"("distillateId", "number");

-- CreateIndex
CREATE INDEX "Quote_distillateId_droppedAt_status_words_idx" ON "Quote"("distillateId", "droppedAt", "status", "words");

-- CreateIndex
CREATE UNIQUE INDEX "BatchReturn_requestId_key" ON "BatchReturn"("requestId");

-- CreateIndex
CREATE INDEX "BatchReturn_batchId_idx" ON "BatchReturn"("batchId");

-- CreateIndex
CREATE UNIQUE INDEX "Approval_batchId_number_key" ON "Approval"("batchId", "number");

-- CreateIndex
CREATE INDEX "Chapter_projectId_createdAt_idx" ON "Chapter"("projectId", "createdAt");

-- CreateIndex
CREATE UNIQUE INDEX "Chapter_projectId_key_key" ON "Chapter"("projectId", "key");

-- CreateIndex
CREATE UNIQUE INDEX "ChapterVersion_chapterId_part_number_key" ON "ChapterVersion"("chapterId", "part", "number");

-- CreateIndex
CREATE INDEX "Claim_chapterId_droppedAt_position_origin_idx" ON "Claim"("chapterId", "droppedAt", "position", "origin");

-- CreateIndex
CREATE INDEX "ChapterSignature_chapterId_sequence_idx" ON "ChapterSignature"("chapterId", "sequence");

-- CreateIndex
CREATE UNIQUE INDEX "Task_sourceFlagId_key" ON "Task"("sourceFlagId");

-- CreateIndex
CREATE UNIQUE INDEX "Task_findingId_key" ON "Task"("findingId");

-- CreateIndex
CREATE INDEX "Task_projectId_state_kind_createdAt_idx" ON "Task"("projectId", "state", "kind", "createdAt");

-- CreateIndex
CREATE INDEX "Task_batchId_state_kind_idx" ON "Task"("batchId", "state", "kind");

-- CreateIndex
CREATE INDEX "Task_chapterId_state_kind_idx" ON "Task"("chapterId", "state", "kind");

-- CreateIndex
CREATE INDEX "Task_quoteId_kind_state_idx" ON "Task"("quoteId", "kind", "state");

-- CreateIndex
CREATE INDEX "Task_distillateId_idx" ON "Task"("distillateId");

-- CreateIndex
CREATE INDEX "Task_claimId_idx" ON "Task"("claimId");

-- CreateIndex
CREATE INDEX "Task_sourceId_idx" ON "Task"("sourceId");

-- CreateIndex
CREATE INDEX "Task_runId_state_idx" ON "Task"("runId", "state");

-- CreateIndex
CREATE INDEX "Task_leaseHolderId_idx" ON "Task"("leaseHolderId");

-- CreateIndex
CREATE INDEX "Task_assigneeId_state_idx" ON "Task"("assigneeId", "state");

-- CreateIndex
CREATE UNIQUE INDEX "Task_batchId_kind_quoteId_key" ON "Task"("batchId", "kind", "quoteId");

-- CreateIndex
CREATE UNIQUE INDEX "Task_batchId_kind_distillateId_key" ON "Task"("batchId", "kind", "distillateId");

-- CreateIndex
CREATE UNIQUE INDEX "Task_chapterId_kind_claimId_key" ON "Task"("chapterId", "kind", "claimId");

-- CreateIndex
CREATE UNIQUE INDEX "Task_chapterId_category_key" ON "Task"("chapterId", "category");

-- CreateIndex
CREATE UNIQUE INDEX "Decision_undoesId_key" ON "Decision"("undoesId");

-- CreateIndex
CREATE UNIQUE INDEX "Decision_requestId_key" ON "Decision"("requestId");

-- CreateIndex
CREATE INDEX "Decision_taskId_sequence_idx" ON "Decision"("taskId", "sequence");

-- CreateIndex
CREATE INDEX "Decision_actorId_sequence_idx" ON "Decision"("actorId", "sequence");

-- CreateIndex
CREATE INDEX "Decision_sequence_idx" ON "Decision"("sequence");

-- CreateIndex
CREATE UNIQUE INDEX "Comment_requestId_key" ON "Comment"("requestId");

-- CreateIndex
CREATE INDEX "Comment_subjectId_createdAt_idx" ON "Comment"("subjectId", "createdAt");

-- CreateIndex
CREATE INDEX "InboxItem_actorId_sequence_idx" ON "InboxItem"("actorId", "sequence");

-- CreateIndex
CREATE INDEX "InboxItem_projectId_sequence_idx" ON "InboxItem"("projectId", "sequence");

-- CreateIndex
CREATE INDEX "InboxItem_taskId_idx" ON "InboxItem"("taskId");

-- CreateIndex
CREATE UNIQUE INDEX "RelationTemplate_projectId_key_key" ON "RelationTemplate"("projectId", "key");

-- CreateIndex
CREATE UNIQUE INDEX "Run_requestId_key" ON "Run"("requestId");

-- CreateIndex
CREATE INDEX "Run_subjectId_idx" ON "Run"("subjectId");

-- CreateIndex
CREATE INDEX "Run_jobId_idx" ON "Run"("jobId");

-- CreateIndex
CREATE UNIQUE INDEX "Run_projectId_number_key" ON "Run"("projectId", "number");

-- CreateIndex
CREATE INDEX "RunCall_runId_startedAt_idx" ON "RunCall"("runId", "startedAt");

-- CreateIndex
CREATE INDEX "Finding_runId_position_idx" ON "Finding"("runId", "position");

-- CreateIndex
CREATE INDEX "Finding_sourceId_idx" ON "Finding"("sourceId");

-- SetStatistics
ANALYZE sqlite_schema;
DELETE FROM sqlite_stat1;
INSERT INTO sqlite_stat1 VALUES
('Identity', 'Identity_accountId_issuer_key', '1000000 4 1'),
('AccessLink', 'AccessLink_projectId_idx', '1000000 50000'),
('Actor', 'Actor_projectId_accountId_key', '1000000 50000 1'),
('Actor', 'Actor_accountId_idx', '1000000 4'),
('KeyedRequest', 'KeyedRequest_createdAt_idx', '1000000 4'),
('AuditEvent', 'AuditEvent_projectId_sequence_key', '1000000 50000 1'),
('AuditEvent', 'AuditEvent_scopeId_sequence_idx', '1000000 200 1'),
('AuditEvent', 'AuditEvent_subjectId_idx', '1000000 4'),
('AuditEvent', 'AuditEvent_actorId_sequence_projectId_type_time_idx', '1000000 50000 1 1 1 1'),
('AuditEvent', 'AuditEvent_projectId_type_time_idx', '1000000 50000 2500 1'),
('Receipt', 'Receipt_scopeId_number_key', '1000000 200 1'),
('Receipt', 'Receipt_projectId_sequence_idx', '1000000 50000 1'),
('StoredFile', 'StoredFile_projectId_sha256_idx', '1000000 50000 1'),
('StoredFile', 'StoredFile_publishedAt_createdAt_idx', '1000000 4 1'),
('Job', 'Job_status_createdAt_idx', '1000000 333334 2'),
('Job', 'Job_projectId_status_idx', '1000000 50000 16667'),
('Job', 'Job_projectId_kind_createdAt_idx', '1000000 50000 10000 1'),
('Upload', 'Upload_projectId_createdAt_idx', '1000000 50000 1'),
('UploadFile', 'UploadFile_uploadId_path_key', '1000000 50 1'),
('UploadFile', 'UploadFile_targetId_idx', '1000000 4'),
('UploadFile', 'UploadFile_fileId_idx', '1000000 4'),
('Source', 'Source_projectId_key_key', '1000000 50000 1'),
('Source', 'Source_projectId_admittedVersionId_tier_idx', '1000000 50000 1 1'),
('Source', 'Source_projectId_createdAt_idx', '1000000 50000 1'),
('SourceVersion', 'SourceVersion_sourceId_number_key', '1000000 4 1'),
('SourceVersion', 'SourceVersion_address_idx', '1000000 4'),
('SourceVersion', 'SourceVersion_readingId_idx', '1000000 4'),
('SourceVersion', 'SourceVersion_admittedAt_idx', '1000000 4'),
('SourceVersion', 'SourceVersion_sourceId_admittedAt_withdrawnAt_idx', '1000000 4 1 1'),
('SourceFlag', 'SourceFlag_versionId_number_key', '1000000 4 1'),
('Reading', 'Reading_projectId_hasText_idx', '1000000 50000 50000'),
('CollectStep', 'CollectStep_runId_kind_target_key', '1000000 200 40 1'),
('CollectStep', 'CollectStep_versionId_idx', '1000000 4'),
('Batch', 'Batch_projectId_number_key', '1000000 50000 1'),
('BatchEntry', 'BatchEntry_batchId_idx', '1000000 200'),
('Distillate', 'Distillate_projectId_idx', '1000000 50000'),
('DistillateVersion', 'DistillateVersion_distillateId_number_key', '1000000 50 1'),
('Quote', 'Quote_distillateId_droppedAt_status_words_idx', '1000000 50 50 17 1'),
('BatchReturn', 'BatchReturn_batchId_idx', '1000000 200'),
('Approval', 'Approval_batchId_number_key', '1000000 200 1'),
('Chapter', 'Chapter_projectId_key_key', '1000000 50000 1'),
('Chapter', 'Chapter_projectId_createdAt_idx', '1000000 50000 1'),
('ChapterVersion', 'ChapterVersion_chapterId_part_number_key', '1000000 200 1 1'),
('Claim', 'Claim_chapterId_droppedAt_position_origin_idx', '1000000 200 200 1 1'),
('ChapterSignature', 'ChapterSignature_chapterId_sequence_idx', '1000000 200 1'),
('Task', 'Task_batchId_kind_quoteId_key', '1000000 200 40 1'),
('Task', 'Task_batchId_kind_distillateId_key', '1000000 200 40 1'),
('Task', 'Task_chapterId_kind_claimId_key', '1000000 200 40 1'),
('Task', 'Task_chapterId_category_key', '1000000 200 1'),
('Task', 'Task_projectId_state_kind_createdAt_idx', '1000000 50000 16667 3334 1'),
('Task', 'Task_batchId_state_kind_idx', '1000000 200 67 14'),
('Task', 'Task_chapterId_state_kind_idx', '1000000 200 67 14'),
('Task', 'Task_quoteId_kind_state_idx', '1000000 4 1 1'),
('Task', 'Task_distillateId_idx', '1000000 50'),
('Task', 'Task_claimId_idx', '1000000 4'),
('Task', 'Task_sourceId_idx', '1000000 4'),
('Task', 'Task_runId_state_idx', '1000000 200 67'),
('Task', 'Task_leaseHolderId_idx', '1000000 4'),
('Task', 'Task_assigneeId_state_idx', '1000000 20000 6667'),
('Decision', 'Decision_taskId_sequence_idx', '1000000 4 1'),
('Decision', 'Decision_actorId_sequence_idx', '1000000 50000 1'),
('Decision', 'Decision_sequence_idx', '1000000 4'),
('Comment', 'Comment_subjectId_createdAt_idx', '1000000 4 1'),
('InboxItem', 'InboxItem_actorId_sequence_idx', '1000000 50000 1'),
('InboxItem', 'InboxItem_projectId_sequence_idx', '1000000 50000 1'),
('InboxItem', 'InboxItem_taskId_idx', '1000000 4'),
('RelationTemplate', 'RelationTemplate_projectId_key_key', '1000000 50000 1'),
('Run', 'Run_projectId_number_key', '1000000 50000 1'),
('Run', 'Run_subjectId_idx', '1000000 4'),
('Run', 'Run_jobId_idx', '1000000 4'),
('RunCall', 'RunCall_runId_startedAt_idx', '1000000 200 1'),
('Finding', 'Finding_runId_position_idx', '1000000 200 1'),
('Finding', 'Finding_sourceId_idx', '1000000 4');

-- CreateGuards
CREATE TRIGGER "AuditEvent_update" BEFORE UPDATE ON "AuditEvent"
WHEN TRUE
BEGIN SELECT RAISE(ABORT, 'An audit event cannot be changed.'); END;

CREATE TRIGGER "AuditEvent_delete" BEFORE DELETE ON "AuditEvent"
WHEN EXISTS (SELECT 1 FROM "Project" WHERE "id" = OLD."projectId")
BEGIN SELECT RAISE(ABORT, 'An audit event is deleted only with its whole project.'); END;

CREATE TRIGGER "AuditEvent_insert" BEFORE INSERT ON "AuditEvent"
WHEN EXISTS (SELECT 1 FROM "AuditEvent" WHERE "id" = NEW."id") OR EXISTS (SELECT 1 FROM "AuditEvent" WHERE "projectId" = NEW."projectId" AND "sequence" = NEW."sequence")
BEGIN SELECT RAISE(ABORT, 'An audit event cannot be changed.'); END;

CREATE TRIGGER "Receipt_update" BEFORE UPDATE ON "Receipt"
WHEN TRUE
BEGIN SELECT RAISE(ABORT, 'A receipt cannot be changed.'); END;

CREATE TRIGGER "Receipt_delete" BEFORE DELETE ON "Receipt"
WHEN EXISTS (SELECT 1 FROM "Project" WHERE "id" = OLD."projectId")
BEGIN SELECT RAISE(ABORT, 'A receipt is deleted only with its whole project.'); END;

CREATE TRIGGER "Receipt_insert" BEFORE INSERT ON "Receipt"
WHEN EXISTS (SELECT 1 FROM "Receipt" WHERE "id" = NEW."id") OR EXISTS (SELECT 1 FROM "Receipt" WHERE "scopeId" = NEW."scopeId" AND "number" = NEW."number")
BEGIN SELECT RAISE(ABORT, 'A receipt cannot be changed.'); END;

CREATE TRIGGER "AuditPayload_update" BEFORE UPDATE ON "AuditPayload"
WHEN TRUE
BEGIN SELECT RAISE(ABORT, 'An audit event cannot be changed.'); END;

CREATE TRIGGER "Project_log_end" BEFORE UPDATE ON "Project"
WHEN NEW."eventCount" < OLD."eventCount"
BEGIN SELECT RAISE(ABORT, 'An audit log cannot be shortened.'); END;
