-- CreateEnum
CREATE TYPE "LinkKind" AS ENUM ('setup', 'invitation', 'reset');

-- CreateEnum
CREATE TYPE "ActorKind" AS ENUM ('person', 'token', 'model');

-- CreateEnum
CREATE TYPE "JobStatus" AS ENUM ('queued', 'running', 'done', 'failed', 'cancelled');

-- CreateEnum
CREATE TYPE "JobLane" AS ENUM ('checks', 'runs');

-- CreateEnum
CREATE TYPE "UploadOutcome" AS ENUM ('pending', 'added', 'newVersion', 'unchanged', 'attachment', 'needsConsent', 'refused');

-- CreateEnum
CREATE TYPE "StepKind" AS ENUM ('page', 'sitemap', 'search', 'note');

-- CreateEnum
CREATE TYPE "StepOutcome" AS ENUM ('added', 'newVersion', 'unchanged', 'done', 'skipped', 'failed');

-- CreateEnum
CREATE TYPE "VersionOrigin" AS ENUM ('upload', 'draft', 'repair', 'edit', 'removal', 'undo');

-- CreateEnum
CREATE TYPE "QuoteOrigin" AS ENUM ('bank', 'finding');

-- CreateEnum
CREATE TYPE "QuoteStatus" AS ENUM ('waiting', 'pass', 'warning', 'misplaced', 'uncheckable', 'fail');

-- CreateEnum
CREATE TYPE "ChapterStage" AS ENUM ('layer1', 'layer2', 'signedOff');

-- CreateEnum
CREATE TYPE "ChapterPart" AS ENUM ('text', 'claims');

-- CreateEnum
CREATE TYPE "ClaimOrigin" AS ENUM ('list', 'text', 'added', 'flagged');

-- CreateEnum
CREATE TYPE "Placement" AS ENUM ('exact', 'guessed', 'confirmed');

-- CreateEnum
CREATE TYPE "SignatureKind" AS ENUM ('layer1', 'signOff');

-- CreateEnum
CREATE TYPE "TaskKind" AS ENUM ('structure', 'repair', 'locator', 'warning', 'spotCheck', 'recheck', 'removal', 'gap', 'support', 'flag', 'manualPass', 'judgement', 'suggestion', 'question', 'screening', 'evidence', 'attribution', 'relation');

-- CreateEnum
CREATE TYPE "TaskCause" AS ENUM ('present', 'offered', 'mended', 'gone');

-- CreateEnum
CREATE TYPE "TaskState" AS ENUM ('open', 'disputed', 'done', 'retired');

-- CreateEnum
CREATE TYPE "Verdict" AS ENUM ('read', 'confirmed', 'failed', 'waived', 'removalProposed', 'cited', 'handed', 'dismissed', 'corrected', 'rejected', 'signed', 'accurate', 'needsReview', 'toReject', 'unverifiable', 'returned', 'answered', 'harmless', 'aimedAtModel', 'accepted', 'dropped', 'repaired', 'removed', 'kept', 'skipped', 'independenceWaived', 'raised', 'labelled', 'undone');

-- CreateEnum
CREATE TYPE "InboxKind" AS ENUM ('rechecks', 'chapter', 'sentBack', 'removal', 'question', 'answer', 'mention', 'comment');

-- CreateTable
CREATE TABLE "Account" (
    "id" TEXT COLLATE "C" NOT NULL,
    "email" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "passwordHash" TEXT COLLATE "C",
    "isAdministrator" BOOLEAN NOT NULL DEFAULT false,
    "credentialsVersion" INTEGER NOT NULL DEFAULT 1,
    "disabledAt" TIMESTAMP(3),
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "rowid" BIGSERIAL,

    CONSTRAINT "Account_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Identity" (
    "issuer" TEXT COLLATE "C" NOT NULL,
    "subject" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "rowid" BIGSERIAL,

    CONSTRAINT "Identity_pkey" PRIMARY KEY ("issuer","subject")
);

-- CreateTable
CREATE TABLE "AccessLink" (
    "id" TEXT COLLATE "C" NOT NULL,
    "kind" "LinkKind" NOT NULL,
    "tokenHash" TEXT COLLATE "C" NOT NULL,
    "accountId" TEXT COLLATE "C",
    "projectId" TEXT COLLATE "C",
    "roles" TEXT COLLATE "C",
    "label" TEXT COLLATE "C",
    "issuedById" TEXT COLLATE "C",
    "expiresAt" TIMESTAMP(3) NOT NULL,
    "usedAt" TIMESTAMP(3),
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "rowid" BIGSERIAL,

    CONSTRAINT "AccessLink_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RateLimit" (
    "key" TEXT COLLATE "C" NOT NULL,
    "count" INTEGER NOT NULL,
    "resetsAt" TIMESTAMP(3) NOT NULL,
    "rowid" BIGSERIAL,

    CONSTRAINT "RateLimit_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "ServerSetting" (
    "name" TEXT COLLATE "C" NOT NULL,
    "value" TEXT COLLATE "C" NOT NULL,
    "rowid" BIGSERIAL,

    CONSTRAINT "ServerSetting_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "Project" (
    "id" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "rules" TEXT COLLATE "C" NOT NULL,
    "seedClaims" TEXT COLLATE "C" NOT NULL DEFAULT '[]',
    "chapterRules" TEXT COLLATE "C" NOT NULL DEFAULT '{}',
    "isHighRisk" BOOLEAN NOT NULL DEFAULT false,
    "revision" INTEGER NOT NULL DEFAULT 0,
    "archivedAt" TIMESTAMP(3),
    "eventCount" INTEGER NOT NULL DEFAULT 0,
    "lastEventHash" TEXT COLLATE "C",
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "rowid" BIGSERIAL,

    CONSTRAINT "Project_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Actor" (
    "id" TEXT COLLATE "C" NOT NULL,
    "projectId" TEXT COLLATE "C" NOT NULL,
    "kind" "ActorKind" NOT NULL DEFAULT 'person',
    "accountId" TEXT COLLATE "C",
    "issuerId" TEXT COLLATE "C",
    "name" TEXT COLLATE "C" NOT NULL,
    "roles" TEXT COLLATE "C" NOT NULL,
    "removedAt" TIMESTAMP(3),
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "rowid" BIGSERIAL,

    CONSTRAINT "Actor_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Token" (
    "actorId" TEXT COLLATE "C" NOT NULL,
    "secretHash" TEXT COLLATE "C" NOT NULL,
    "ending" TEXT COLLATE "C" NOT NULL,
    "lastUsedAt" TIMESTAMP(3),
    "rowid" BIGSERIAL,

    CONSTRAINT "Token_pkey" PRIMARY KEY ("actorId")
);

-- CreateTable
CREATE TABLE "KeyedRequest" (
    "actorId" TEXT COLLATE "C" NOT NULL,
    "key" TEXT COLLATE "C" NOT NULL,
    "fingerprint" TEXT COLLATE "C" NOT NULL,
    "answer" TEXT COLLATE "C",
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "rowid" BIGSERIAL,

    CONSTRAINT "KeyedRequest_pkey" PRIMARY KEY ("actorId","key")
);

-- CreateTable
CREATE TABLE "AuditEvent" (
    "id" TEXT COLLATE "C" NOT NULL,
    "projectId" TEXT COLLATE "C" NOT NULL,
    "sequence" INTEGER NOT NULL,
    "format" INTEGER NOT NULL,
    "previousHash" TEXT COLLATE "C" NOT NULL,
    "hash" TEXT COLLATE "C" NOT NULL,
    "time" TIMESTAMP(3) NOT NULL,
    "actorId" TEXT COLLATE "C",
    "role" TEXT COLLATE "C" NOT NULL,
    "type" TEXT COLLATE "C" NOT NULL,
    "payloadDigest" TEXT COLLATE "C" NOT NULL,
    "scopeId" TEXT COLLATE "C",
    "subjectId" TEXT COLLATE "C",
    "rowid" BIGSERIAL,

    CONSTRAINT "AuditEvent_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AuditPayload" (
    "eventId" TEXT COLLATE "C" NOT NULL,
    "salt" TEXT COLLATE "C" NOT NULL,
    "body" TEXT COLLATE "C" NOT NULL,
    "rowid" BIGSERIAL,

    CONSTRAINT "AuditPayload_pkey" PRIMARY KEY ("eventId")
);

-- CreateTable
CREATE TABLE "Receipt" (
    "id" TEXT COLLATE "C" NOT NULL,
    "projectId" TEXT COLLATE "C" NOT NULL,
    "scopeId" TEXT COLLATE "C" NOT NULL,
    "number" INTEGER NOT NULL,
    "sequence" INTEGER NOT NULL,
    "manifest" TEXT COLLATE "C" NOT NULL,
    "signature" TEXT COLLATE "C" NOT NULL,
    "rowid" BIGSERIAL,

    CONSTRAINT "Receipt_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "StoredFile" (
    "id" TEXT COLLATE "C" NOT NULL,
    "projectId" TEXT COLLATE "C" NOT NULL,
    "sha256" TEXT COLLATE "C" NOT NULL,
    "size" INTEGER NOT NULL,
    "publishedAt" TIMESTAMP(3),
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "rowid" BIGSERIAL,

    CONSTRAINT "StoredFile_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "FileChunk" (
    "fileId" TEXT COLLATE "C" NOT NULL,
    "position" INTEGER NOT NULL,
    "bytes" BYTEA NOT NULL,
    "rowid" BIGSERIAL,

    CONSTRAINT "FileChunk_pkey" PRIMARY KEY ("fileId","position")
);

-- CreateTable
CREATE TABLE "Job" (
    "id" TEXT COLLATE "C" NOT NULL,
    "projectId" TEXT COLLATE "C" NOT NULL,
    "lane" "JobLane" NOT NULL DEFAULT 'checks',
    "kind" TEXT COLLATE "C" NOT NULL,
    "payload" TEXT COLLATE "C" NOT NULL,
    "status" "JobStatus" NOT NULL DEFAULT 'queued',
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "leaseOwner" TEXT COLLATE "C",
    "leaseExpiresAt" TIMESTAMP(3),
    "progressDone" INTEGER NOT NULL DEFAULT 0,
    "progressTotal" INTEGER NOT NULL DEFAULT 0,
    "error" TEXT COLLATE "C",
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "finishedAt" TIMESTAMP(3),
    "rowid" BIGSERIAL,

    CONSTRAINT "Job_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Upload" (
    "id" TEXT COLLATE "C" NOT NULL,
    "projectId" TEXT COLLATE "C" NOT NULL,
    "actorId" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "admits" BOOLEAN NOT NULL,
    "batchId" TEXT COLLATE "C",
    "jobId" TEXT COLLATE "C",
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "rowid" BIGSERIAL,

    CONSTRAINT "Upload_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "UploadFile" (
    "id" TEXT COLLATE "C" NOT NULL,
    "uploadId" TEXT COLLATE "C" NOT NULL,
    "path" TEXT COLLATE "C" NOT NULL,
    "fileId" TEXT COLLATE "C",
    "kind" TEXT COLLATE "C",
    "takenAs" TEXT COLLATE "C",
    "outcome" "UploadOutcome" NOT NULL DEFAULT 'pending',
    "message" TEXT COLLATE "C" NOT NULL DEFAULT '',
    "targetId" TEXT COLLATE "C",
    "rowid" BIGSERIAL,

    CONSTRAINT "UploadFile_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Source" (
    "id" TEXT COLLATE "C" NOT NULL,
    "projectId" TEXT COLLATE "C" NOT NULL,
    "key" TEXT COLLATE "C" NOT NULL,
    "label" TEXT COLLATE "C" NOT NULL,
    "title" TEXT COLLATE "C" NOT NULL,
    "admittedVersionId" TEXT COLLATE "C",
    "editedMetadata" TEXT COLLATE "C" NOT NULL DEFAULT '{}',
    "tier" INTEGER,
    "tierRationale" TEXT COLLATE "C" NOT NULL DEFAULT '',
    "listedTier" TEXT COLLATE "C",
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "rowid" BIGSERIAL,

    CONSTRAINT "Source_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SourcePurge" (
    "sourceId" TEXT COLLATE "C" NOT NULL,
    "actorId" TEXT COLLATE "C" NOT NULL,
    "reason" TEXT COLLATE "C" NOT NULL,
    "versions" TEXT COLLATE "C" NOT NULL,
    "jobId" TEXT COLLATE "C" NOT NULL,
    "remains" TEXT COLLATE "C",
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "rowid" BIGSERIAL,

    CONSTRAINT "SourcePurge_pkey" PRIMARY KEY ("sourceId")
);

-- CreateTable
CREATE TABLE "SourceVersion" (
    "id" TEXT COLLATE "C" NOT NULL,
    "sourceId" TEXT COLLATE "C" NOT NULL,
    "number" INTEGER NOT NULL,
    "fileId" TEXT COLLATE "C" NOT NULL,
    "fileName" TEXT COLLATE "C" NOT NULL,
    "sha256" TEXT COLLATE "C" NOT NULL,
    "readingId" TEXT COLLATE "C" NOT NULL,
    "attachedAs" TEXT COLLATE "C",
    "metadata" TEXT COLLATE "C" NOT NULL,
    "address" TEXT COLLATE "C",
    "fetchedAt" TIMESTAMP(3),
    "notices" TEXT COLLATE "C" NOT NULL,
    "actorId" TEXT COLLATE "C" NOT NULL,
    "admittedAt" TIMESTAMP(3),
    "withdrawnAt" TIMESTAMP(3),
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "rowid" BIGSERIAL,

    CONSTRAINT "SourceVersion_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SourceFlag" (
    "id" TEXT COLLATE "C" NOT NULL,
    "versionId" TEXT COLLATE "C" NOT NULL,
    "number" INTEGER NOT NULL,
    "kind" TEXT COLLATE "C" NOT NULL,
    "message" TEXT COLLATE "C" NOT NULL,
    "excerpt" TEXT COLLATE "C" NOT NULL,
    "place" TEXT COLLATE "C",
    "rowid" BIGSERIAL,

    CONSTRAINT "SourceFlag_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Reading" (
    "id" TEXT COLLATE "C" NOT NULL,
    "projectId" TEXT COLLATE "C" NOT NULL,
    "sha256" TEXT COLLATE "C" NOT NULL,
    "format" TEXT COLLATE "C" NOT NULL,
    "readerVersion" INTEGER NOT NULL,
    "words" INTEGER NOT NULL,
    "hasText" BOOLEAN NOT NULL DEFAULT true,
    "pagesWithoutText" INTEGER NOT NULL DEFAULT 0,
    "documentFileId" TEXT COLLATE "C" NOT NULL,
    "rowid" BIGSERIAL,

    CONSTRAINT "Reading_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CollectStep" (
    "id" TEXT COLLATE "C" NOT NULL,
    "runId" TEXT COLLATE "C" NOT NULL,
    "position" INTEGER NOT NULL,
    "kind" "StepKind" NOT NULL,
    "target" TEXT COLLATE "C" NOT NULL,
    "reason" TEXT COLLATE "C" NOT NULL,
    "outcome" "StepOutcome" NOT NULL,
    "message" TEXT COLLATE "C" NOT NULL,
    "address" TEXT COLLATE "C",
    "leads" TEXT COLLATE "C" NOT NULL,
    "versionId" TEXT COLLATE "C",
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "rowid" BIGSERIAL,

    CONSTRAINT "CollectStep_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Batch" (
    "id" TEXT COLLATE "C" NOT NULL,
    "projectId" TEXT COLLATE "C" NOT NULL,
    "number" INTEGER NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "leastRecheckPercent" INTEGER NOT NULL DEFAULT 0,
    "confidence" INTEGER NOT NULL DEFAULT 95,
    "seed" TEXT COLLATE "C" NOT NULL,
    "isKnownApproved" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "rowid" BIGSERIAL,

    CONSTRAINT "Batch_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "BatchEntry" (
    "sourceId" TEXT COLLATE "C" NOT NULL,
    "batchId" TEXT COLLATE "C" NOT NULL,
    "rowid" BIGSERIAL,

    CONSTRAINT "BatchEntry_pkey" PRIMARY KEY ("sourceId")
);

-- CreateTable
CREATE TABLE "Distillate" (
    "id" TEXT COLLATE "C" NOT NULL,
    "projectId" TEXT COLLATE "C" NOT NULL,
    "sourceId" TEXT COLLATE "C" NOT NULL,
    "currentVersionId" TEXT COLLATE "C",
    "readingId" TEXT COLLATE "C",
    "checkedRules" TEXT COLLATE "C" NOT NULL,
    "checkerVersion" INTEGER NOT NULL,
    "filledSections" INTEGER NOT NULL,
    "problems" TEXT COLLATE "C" NOT NULL,
    "advice" TEXT COLLATE "C" NOT NULL,
    "rowid" BIGSERIAL,

    CONSTRAINT "Distillate_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "DistillateVersion" (
    "id" TEXT COLLATE "C" NOT NULL,
    "distillateId" TEXT COLLATE "C" NOT NULL,
    "number" INTEGER NOT NULL,
    "text" TEXT COLLATE "C" NOT NULL,
    "sha256" TEXT COLLATE "C" NOT NULL,
    "fileName" TEXT COLLATE "C" NOT NULL,
    "origin" "VersionOrigin" NOT NULL,
    "modelName" TEXT COLLATE "C",
    "summary" TEXT COLLATE "C" NOT NULL,
    "actorId" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "rowid" BIGSERIAL,

    CONSTRAINT "DistillateVersion_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Quote" (
    "id" TEXT COLLATE "C" NOT NULL,
    "distillateId" TEXT COLLATE "C" NOT NULL,
    "origin" "QuoteOrigin" NOT NULL,
    "number" INTEGER NOT NULL,
    "line" INTEGER NOT NULL,
    "text" TEXT COLLATE "C" NOT NULL,
    "locator" TEXT COLLATE "C" NOT NULL,
    "words" INTEGER NOT NULL,
    "status" "QuoteStatus" NOT NULL,
    "findings" TEXT COLLATE "C" NOT NULL,
    "result" TEXT COLLATE "C",
    "fingerprint" TEXT COLLATE "C" NOT NULL,
    "droppedAt" TIMESTAMP(3),
    "rowid" BIGSERIAL,

    CONSTRAINT "Quote_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "QuoteHandler" (
    "quoteId" TEXT COLLATE "C" NOT NULL,
    "actorId" TEXT COLLATE "C" NOT NULL,
    "rowid" BIGSERIAL,

    CONSTRAINT "QuoteHandler_pkey" PRIMARY KEY ("quoteId","actorId")
);

-- CreateTable
CREATE TABLE "DrawRound" (
    "batchId" TEXT COLLATE "C" NOT NULL,
    "number" INTEGER NOT NULL,
    "quoteIds" TEXT COLLATE "C" NOT NULL,
    "rowid" BIGSERIAL,

    CONSTRAINT "DrawRound_pkey" PRIMARY KEY ("batchId","number")
);

-- CreateTable
CREATE TABLE "BatchReturn" (
    "id" TEXT COLLATE "C" NOT NULL,
    "batchId" TEXT COLLATE "C" NOT NULL,
    "actorId" TEXT COLLATE "C" NOT NULL,
    "note" TEXT COLLATE "C" NOT NULL,
    "message" TEXT COLLATE "C" NOT NULL,
    "fingerprint" TEXT COLLATE "C" NOT NULL,
    "requestId" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "rowid" BIGSERIAL,

    CONSTRAINT "BatchReturn_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Approval" (
    "id" TEXT COLLATE "C" NOT NULL,
    "batchId" TEXT COLLATE "C" NOT NULL,
    "number" INTEGER NOT NULL,
    "actorId" TEXT COLLATE "C" NOT NULL,
    "fingerprint" TEXT COLLATE "C" NOT NULL,
    "record" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "rowid" BIGSERIAL,

    CONSTRAINT "Approval_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Chapter" (
    "id" TEXT COLLATE "C" NOT NULL,
    "projectId" TEXT COLLATE "C" NOT NULL,
    "key" TEXT COLLATE "C" NOT NULL,
    "title" TEXT COLLATE "C" NOT NULL,
    "readingId" TEXT COLLATE "C",
    "readFrom" TEXT COLLATE "C",
    "objectives" TEXT COLLATE "C" NOT NULL DEFAULT '[]',
    "isUncited" BOOLEAN NOT NULL DEFAULT false,
    "citationsReviewedAt" TIMESTAMP(3),
    "expertId" TEXT COLLATE "C",
    "stage" "ChapterStage" NOT NULL DEFAULT 'layer1',
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "rowid" BIGSERIAL,

    CONSTRAINT "Chapter_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ChapterVersion" (
    "id" TEXT COLLATE "C" NOT NULL,
    "chapterId" TEXT COLLATE "C" NOT NULL,
    "part" "ChapterPart" NOT NULL,
    "number" INTEGER NOT NULL,
    "fileId" TEXT COLLATE "C" NOT NULL,
    "fileName" TEXT COLLATE "C" NOT NULL,
    "markdownFileId" TEXT COLLATE "C",
    "sha256" TEXT COLLATE "C" NOT NULL,
    "actorId" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "rowid" BIGSERIAL,

    CONSTRAINT "ChapterVersion_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Claim" (
    "id" TEXT COLLATE "C" NOT NULL,
    "chapterId" TEXT COLLATE "C" NOT NULL,
    "origin" "ClaimOrigin" NOT NULL,
    "label" TEXT COLLATE "C" NOT NULL,
    "position" INTEGER NOT NULL,
    "text" TEXT COLLATE "C" NOT NULL,
    "sourceIds" TEXT COLLATE "C" NOT NULL,
    "received" TEXT COLLATE "C",
    "objective" TEXT COLLATE "C",
    "droppedAt" TIMESTAMP(3),
    "isDroppedByPerson" BOOLEAN NOT NULL DEFAULT false,
    "attachedSet" TEXT COLLATE "C",
    "placedIn" TEXT COLLATE "C",
    "placement" "Placement",
    "start" INTEGER NOT NULL DEFAULT 0,
    "end" INTEGER NOT NULL DEFAULT 0,
    "passage" TEXT COLLATE "C" NOT NULL DEFAULT '',
    "section" TEXT COLLATE "C" NOT NULL DEFAULT '',
    "missingSourceIds" TEXT COLLATE "C" NOT NULL DEFAULT '[]',
    "isGap" BOOLEAN NOT NULL DEFAULT false,
    "addedSourceIds" TEXT COLLATE "C" NOT NULL DEFAULT '[]',
    "change" TEXT COLLATE "C",
    "categories" TEXT COLLATE "C" NOT NULL DEFAULT '[]',
    "evidenceKey" TEXT COLLATE "C" NOT NULL DEFAULT '',
    "needsEvidence" BOOLEAN NOT NULL DEFAULT false,
    "evidence" TEXT COLLATE "C",
    "support" DOUBLE PRECISION,
    "rowid" BIGSERIAL,

    CONSTRAINT "Claim_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "FlagSuggestion" (
    "claimId" TEXT COLLATE "C" NOT NULL,
    "runId" TEXT COLLATE "C" NOT NULL,
    "modelName" TEXT COLLATE "C" NOT NULL,
    "fingerprint" TEXT COLLATE "C" NOT NULL,
    "body" TEXT COLLATE "C" NOT NULL,
    "rowid" BIGSERIAL,

    CONSTRAINT "FlagSuggestion_pkey" PRIMARY KEY ("claimId")
);

-- CreateTable
CREATE TABLE "ChapterSignature" (
    "id" TEXT COLLATE "C" NOT NULL,
    "chapterId" TEXT COLLATE "C" NOT NULL,
    "kind" "SignatureKind" NOT NULL,
    "sequence" INTEGER NOT NULL,
    "actorId" TEXT COLLATE "C" NOT NULL,
    "covers" TEXT COLLATE "C" NOT NULL,
    "note" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "rowid" BIGSERIAL,

    CONSTRAINT "ChapterSignature_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Task" (
    "id" TEXT COLLATE "C" NOT NULL,
    "projectId" TEXT COLLATE "C" NOT NULL,
    "kind" "TaskKind" NOT NULL,
    "batchId" TEXT COLLATE "C",
    "chapterId" TEXT COLLATE "C",
    "sourceId" TEXT COLLATE "C",
    "distillateId" TEXT COLLATE "C",
    "quoteId" TEXT COLLATE "C",
    "claimId" TEXT COLLATE "C",
    "category" TEXT COLLATE "C",
    "sourceFlagId" TEXT COLLATE "C",
    "runId" TEXT COLLATE "C",
    "findingId" TEXT COLLATE "C",
    "fingerprint" TEXT COLLATE "C" NOT NULL,
    "cause" "TaskCause" NOT NULL DEFAULT 'present',
    "state" "TaskState" NOT NULL DEFAULT 'open',
    "verdict" "Verdict",
    "assigneeId" TEXT COLLATE "C",
    "leaseHolderId" TEXT COLLATE "C",
    "leaseExpiresAt" TIMESTAMP(3),
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "rowid" BIGSERIAL,

    CONSTRAINT "Task_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Decision" (
    "id" TEXT COLLATE "C" NOT NULL,
    "taskId" TEXT COLLATE "C" NOT NULL,
    "sequence" INTEGER NOT NULL,
    "actorId" TEXT COLLATE "C" NOT NULL,
    "verdict" "Verdict" NOT NULL,
    "note" TEXT COLLATE "C" NOT NULL,
    "detail" TEXT COLLATE "C" NOT NULL,
    "fingerprint" TEXT COLLATE "C" NOT NULL,
    "isRuling" BOOLEAN NOT NULL DEFAULT false,
    "undoesId" TEXT COLLATE "C",
    "requestId" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "rowid" BIGSERIAL,

    CONSTRAINT "Decision_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Comment" (
    "id" TEXT COLLATE "C" NOT NULL,
    "projectId" TEXT COLLATE "C" NOT NULL,
    "subjectId" TEXT COLLATE "C" NOT NULL,
    "actorId" TEXT COLLATE "C" NOT NULL,
    "text" TEXT COLLATE "C" NOT NULL,
    "requestId" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "rowid" BIGSERIAL,

    CONSTRAINT "Comment_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "InboxItem" (
    "id" TEXT COLLATE "C" NOT NULL,
    "projectId" TEXT COLLATE "C" NOT NULL,
    "sequence" INTEGER NOT NULL,
    "actorId" TEXT COLLATE "C" NOT NULL,
    "kind" "InboxKind" NOT NULL,
    "taskId" TEXT COLLATE "C",
    "count" INTEGER NOT NULL DEFAULT 1,
    "readAt" TIMESTAMP(3),
    "rowid" BIGSERIAL,

    CONSTRAINT "InboxItem_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RelationTemplate" (
    "id" TEXT COLLATE "C" NOT NULL,
    "projectId" TEXT COLLATE "C" NOT NULL,
    "key" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "spec" TEXT COLLATE "C" NOT NULL,
    "rowid" BIGSERIAL,

    CONSTRAINT "RelationTemplate_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Run" (
    "id" TEXT COLLATE "C" NOT NULL,
    "projectId" TEXT COLLATE "C" NOT NULL,
    "number" INTEGER NOT NULL,
    "kind" TEXT COLLATE "C" NOT NULL,
    "title" TEXT COLLATE "C" NOT NULL,
    "actorId" TEXT COLLATE "C" NOT NULL,
    "subjectId" TEXT COLLATE "C",
    "input" TEXT COLLATE "C" NOT NULL,
    "modelName" TEXT COLLATE "C",
    "jobId" TEXT COLLATE "C" NOT NULL,
    "step" TEXT COLLATE "C" NOT NULL DEFAULT '',
    "stepDone" INTEGER NOT NULL DEFAULT 0,
    "stepTotal" INTEGER NOT NULL DEFAULT 0,
    "stoppedBecause" TEXT COLLATE "C",
    "outcome" TEXT COLLATE "C",
    "result" TEXT COLLATE "C",
    "requestId" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "finishedAt" TIMESTAMP(3),
    "purgedAt" TIMESTAMP(3),
    "rowid" BIGSERIAL,

    CONSTRAINT "Run_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RunCall" (
    "id" TEXT COLLATE "C" NOT NULL,
    "runId" TEXT COLLATE "C" NOT NULL,
    "body" TEXT COLLATE "C" NOT NULL,
    "inputTokens" INTEGER NOT NULL,
    "outputTokens" INTEGER NOT NULL,
    "startedAt" TIMESTAMP(3) NOT NULL,
    "rowid" BIGSERIAL,

    CONSTRAINT "RunCall_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Finding" (
    "id" TEXT COLLATE "C" NOT NULL,
    "runId" TEXT COLLATE "C" NOT NULL,
    "position" INTEGER NOT NULL,
    "label" TEXT COLLATE "C" NOT NULL,
    "title" TEXT COLLATE "C" NOT NULL,
    "caption" TEXT COLLATE "C" NOT NULL,
    "sourceId" TEXT COLLATE "C" NOT NULL,
    "readingId" TEXT COLLATE "C" NOT NULL,
    "isProposed" BOOLEAN NOT NULL,
    "isGrounded" BOOLEAN NOT NULL DEFAULT true,
    "body" TEXT COLLATE "C" NOT NULL,
    "rowid" BIGSERIAL,

    CONSTRAINT "Finding_pkey" PRIMARY KEY ("id")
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

-- AddForeignKey
ALTER TABLE "Identity" ADD CONSTRAINT "Identity_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "AccessLink" ADD CONSTRAINT "AccessLink_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "AccessLink" ADD CONSTRAINT "AccessLink_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Actor" ADD CONSTRAINT "Actor_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Actor" ADD CONSTRAINT "Actor_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE SET NULL ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Actor" ADD CONSTRAINT "Actor_issuerId_fkey" FOREIGN KEY ("issuerId") REFERENCES "Actor"("id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

-- AddForeignKey
ALTER TABLE "Token" ADD CONSTRAINT "Token_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "KeyedRequest" ADD CONSTRAINT "KeyedRequest_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Token"("actorId") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "AuditEvent" ADD CONSTRAINT "AuditEvent_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "AuditEvent" ADD CONSTRAINT "AuditEvent_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor"("id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

-- AddForeignKey
ALTER TABLE "AuditPayload" ADD CONSTRAINT "AuditPayload_eventId_fkey" FOREIGN KEY ("eventId") REFERENCES "AuditEvent"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Receipt" ADD CONSTRAINT "Receipt_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "StoredFile" ADD CONSTRAINT "StoredFile_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "FileChunk" ADD CONSTRAINT "FileChunk_fileId_fkey" FOREIGN KEY ("fileId") REFERENCES "StoredFile"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Job" ADD CONSTRAINT "Job_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Upload" ADD CONSTRAINT "Upload_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Upload" ADD CONSTRAINT "Upload_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor"("id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

-- AddForeignKey
ALTER TABLE "UploadFile" ADD CONSTRAINT "UploadFile_uploadId_fkey" FOREIGN KEY ("uploadId") REFERENCES "Upload"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Source" ADD CONSTRAINT "Source_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Source" ADD CONSTRAINT "Source_admittedVersionId_fkey" FOREIGN KEY ("admittedVersionId") REFERENCES "SourceVersion"("id") ON DELETE SET NULL ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "SourcePurge" ADD CONSTRAINT "SourcePurge_sourceId_fkey" FOREIGN KEY ("sourceId") REFERENCES "Source"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "SourcePurge" ADD CONSTRAINT "SourcePurge_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor"("id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

-- AddForeignKey
ALTER TABLE "SourceVersion" ADD CONSTRAINT "SourceVersion_sourceId_fkey" FOREIGN KEY ("sourceId") REFERENCES "Source"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "SourceVersion" ADD CONSTRAINT "SourceVersion_readingId_fkey" FOREIGN KEY ("readingId") REFERENCES "Reading"("id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

-- AddForeignKey
ALTER TABLE "SourceVersion" ADD CONSTRAINT "SourceVersion_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor"("id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

-- AddForeignKey
ALTER TABLE "SourceFlag" ADD CONSTRAINT "SourceFlag_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "SourceVersion"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Reading" ADD CONSTRAINT "Reading_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "CollectStep" ADD CONSTRAINT "CollectStep_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "CollectStep" ADD CONSTRAINT "CollectStep_versionId_fkey" FOREIGN KEY ("versionId") REFERENCES "SourceVersion"("id") ON DELETE SET NULL ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Batch" ADD CONSTRAINT "Batch_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "BatchEntry" ADD CONSTRAINT "BatchEntry_sourceId_fkey" FOREIGN KEY ("sourceId") REFERENCES "Source"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "BatchEntry" ADD CONSTRAINT "BatchEntry_batchId_fkey" FOREIGN KEY ("batchId") REFERENCES "Batch"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Distillate" ADD CONSTRAINT "Distillate_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Distillate" ADD CONSTRAINT "Distillate_sourceId_fkey" FOREIGN KEY ("sourceId") REFERENCES "Source"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Distillate" ADD CONSTRAINT "Distillate_currentVersionId_fkey" FOREIGN KEY ("currentVersionId") REFERENCES "DistillateVersion"("id") ON DELETE SET NULL ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "DistillateVersion" ADD CONSTRAINT "DistillateVersion_distillateId_fkey" FOREIGN KEY ("distillateId") REFERENCES "Distillate"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "DistillateVersion" ADD CONSTRAINT "DistillateVersion_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor"("id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

-- AddForeignKey
ALTER TABLE "Quote" ADD CONSTRAINT "Quote_distillateId_fkey" FOREIGN KEY ("distillateId") REFERENCES "Distillate"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "QuoteHandler" ADD CONSTRAINT "QuoteHandler_quoteId_fkey" FOREIGN KEY ("quoteId") REFERENCES "Quote"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "QuoteHandler" ADD CONSTRAINT "QuoteHandler_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "DrawRound" ADD CONSTRAINT "DrawRound_batchId_fkey" FOREIGN KEY ("batchId") REFERENCES "Batch"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "BatchReturn" ADD CONSTRAINT "BatchReturn_batchId_fkey" FOREIGN KEY ("batchId") REFERENCES "Batch"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "BatchReturn" ADD CONSTRAINT "BatchReturn_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor"("id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

-- AddForeignKey
ALTER TABLE "Approval" ADD CONSTRAINT "Approval_batchId_fkey" FOREIGN KEY ("batchId") REFERENCES "Batch"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Approval" ADD CONSTRAINT "Approval_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor"("id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

-- AddForeignKey
ALTER TABLE "Chapter" ADD CONSTRAINT "Chapter_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Chapter" ADD CONSTRAINT "Chapter_expertId_fkey" FOREIGN KEY ("expertId") REFERENCES "Actor"("id") ON DELETE SET NULL ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "ChapterVersion" ADD CONSTRAINT "ChapterVersion_chapterId_fkey" FOREIGN KEY ("chapterId") REFERENCES "Chapter"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "ChapterVersion" ADD CONSTRAINT "ChapterVersion_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor"("id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

-- AddForeignKey
ALTER TABLE "Claim" ADD CONSTRAINT "Claim_chapterId_fkey" FOREIGN KEY ("chapterId") REFERENCES "Chapter"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "FlagSuggestion" ADD CONSTRAINT "FlagSuggestion_claimId_fkey" FOREIGN KEY ("claimId") REFERENCES "Claim"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "ChapterSignature" ADD CONSTRAINT "ChapterSignature_chapterId_fkey" FOREIGN KEY ("chapterId") REFERENCES "Chapter"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "ChapterSignature" ADD CONSTRAINT "ChapterSignature_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor"("id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

-- AddForeignKey
ALTER TABLE "Task" ADD CONSTRAINT "Task_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Task" ADD CONSTRAINT "Task_batchId_fkey" FOREIGN KEY ("batchId") REFERENCES "Batch"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Task" ADD CONSTRAINT "Task_chapterId_fkey" FOREIGN KEY ("chapterId") REFERENCES "Chapter"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Task" ADD CONSTRAINT "Task_distillateId_fkey" FOREIGN KEY ("distillateId") REFERENCES "Distillate"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Task" ADD CONSTRAINT "Task_quoteId_fkey" FOREIGN KEY ("quoteId") REFERENCES "Quote"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Task" ADD CONSTRAINT "Task_claimId_fkey" FOREIGN KEY ("claimId") REFERENCES "Claim"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Task" ADD CONSTRAINT "Task_sourceId_fkey" FOREIGN KEY ("sourceId") REFERENCES "Source"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Task" ADD CONSTRAINT "Task_sourceFlagId_fkey" FOREIGN KEY ("sourceFlagId") REFERENCES "SourceFlag"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Task" ADD CONSTRAINT "Task_assigneeId_fkey" FOREIGN KEY ("assigneeId") REFERENCES "Actor"("id") ON DELETE SET NULL ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Task" ADD CONSTRAINT "Task_leaseHolderId_fkey" FOREIGN KEY ("leaseHolderId") REFERENCES "Actor"("id") ON DELETE SET NULL ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Task" ADD CONSTRAINT "Task_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Task" ADD CONSTRAINT "Task_findingId_fkey" FOREIGN KEY ("findingId") REFERENCES "Finding"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Decision" ADD CONSTRAINT "Decision_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Decision" ADD CONSTRAINT "Decision_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor"("id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

-- AddForeignKey
ALTER TABLE "Comment" ADD CONSTRAINT "Comment_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Comment" ADD CONSTRAINT "Comment_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor"("id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

-- AddForeignKey
ALTER TABLE "InboxItem" ADD CONSTRAINT "InboxItem_projectId_sequence_fkey" FOREIGN KEY ("projectId", "sequence") REFERENCES "AuditEvent"("projectId", "sequence") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "InboxItem" ADD CONSTRAINT "InboxItem_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "InboxItem" ADD CONSTRAINT "InboxItem_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "RelationTemplate" ADD CONSTRAINT "RelationTemplate_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_projectId_fkey" FOREIGN KEY ("projectId") REFERENCES "Project"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "Actor"("id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_jobId_fkey" FOREIGN KEY ("jobId") REFERENCES "Job"("id") ON DELETE NO ACTION ON UPDATE CASCADE DEFERRABLE INITIALLY DEFERRED;

-- AddForeignKey
ALTER TABLE "RunCall" ADD CONSTRAINT "RunCall_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Finding" ADD CONSTRAINT "Finding_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- AddForeignKey
ALTER TABLE "Finding" ADD CONSTRAINT "Finding_sourceId_fkey" FOREIGN KEY ("sourceId") REFERENCES "Source"("id") ON DELETE CASCADE ON UPDATE CASCADE DEFERRABLE INITIALLY IMMEDIATE;

-- CreateGuards
CREATE FUNCTION "AuditEvent_update"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TRUE THEN RAISE EXCEPTION 'An audit event cannot be changed.'; END IF;
  RETURN NEW;
END $$;
CREATE TRIGGER "AuditEvent_update" BEFORE UPDATE ON "AuditEvent"
FOR EACH ROW EXECUTE FUNCTION "AuditEvent_update"();

CREATE FUNCTION "AuditEvent_delete"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF EXISTS (SELECT 1 FROM "Project" WHERE "id" = OLD."projectId") THEN RAISE EXCEPTION 'An audit event is deleted only with its whole project.'; END IF;
  RETURN OLD;
END $$;
CREATE TRIGGER "AuditEvent_delete" BEFORE DELETE ON "AuditEvent"
FOR EACH ROW EXECUTE FUNCTION "AuditEvent_delete"();

CREATE FUNCTION "AuditEvent_truncate"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TRUE THEN RAISE EXCEPTION 'An audit event is deleted only with its whole project.'; END IF;
  RETURN NEW;
END $$;
CREATE TRIGGER "AuditEvent_truncate" BEFORE TRUNCATE ON "AuditEvent"
FOR EACH STATEMENT EXECUTE FUNCTION "AuditEvent_truncate"();

CREATE FUNCTION "Receipt_update"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TRUE THEN RAISE EXCEPTION 'A receipt cannot be changed.'; END IF;
  RETURN NEW;
END $$;
CREATE TRIGGER "Receipt_update" BEFORE UPDATE ON "Receipt"
FOR EACH ROW EXECUTE FUNCTION "Receipt_update"();

CREATE FUNCTION "Receipt_delete"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF EXISTS (SELECT 1 FROM "Project" WHERE "id" = OLD."projectId") THEN RAISE EXCEPTION 'A receipt is deleted only with its whole project.'; END IF;
  RETURN OLD;
END $$;
CREATE TRIGGER "Receipt_delete" BEFORE DELETE ON "Receipt"
FOR EACH ROW EXECUTE FUNCTION "Receipt_delete"();

CREATE FUNCTION "Receipt_truncate"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TRUE THEN RAISE EXCEPTION 'A receipt is deleted only with its whole project.'; END IF;
  RETURN NEW;
END $$;
CREATE TRIGGER "Receipt_truncate" BEFORE TRUNCATE ON "Receipt"
FOR EACH STATEMENT EXECUTE FUNCTION "Receipt_truncate"();

CREATE FUNCTION "AuditPayload_update"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TRUE THEN RAISE EXCEPTION 'An audit event cannot be changed.'; END IF;
  RETURN NEW;
END $$;
CREATE TRIGGER "AuditPayload_update" BEFORE UPDATE ON "AuditPayload"
FOR EACH ROW EXECUTE FUNCTION "AuditPayload_update"();

CREATE FUNCTION "Project_log_end"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF NEW."eventCount" < OLD."eventCount" THEN RAISE EXCEPTION 'An audit log cannot be shortened.'; END IF;
  RETURN NEW;
END $$;
CREATE TRIGGER "Project_log_end" BEFORE UPDATE ON "Project"
FOR EACH ROW EXECUTE FUNCTION "Project_log_end"();
