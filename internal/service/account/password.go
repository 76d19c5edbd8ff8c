package account

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"runtime"
	"strings"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"

	"caseload.example/caseload.git/internal/problem"
)

// The lengths of a password, in characters.
const (
	MinPassword = 12
	maxPassword = 256
)

const (
	hashBytes  = 32
	hashFormat = "$argon2id$v=19$m=%d,t=%d,p=%d$%s"
)

type hashCost struct {
	kibibytes, passes uint32
	lanes             uint8
}

// currentCost is OWASP's setting for argon2id. Each hash names its own cost, so this can rise.
var currentCost = hashCost{kibibytes: 19 << 10, passes: 2, lanes: 1}

// hashSlots bounds the memory and cores that a flood of logins can take.
var hashSlots = make(chan struct{}, min(4, max(1, runtime.GOMAXPROCS(0)/2)))

// decoyHash is checked when a name has no account, so that timing does not reveal which names exist.
var decoyHash = currentCost.format(make([]byte, 16), make([]byte, hashBytes))

func (c hashCost) format(salt, key []byte) string {
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf(hashFormat, c.kibibytes, c.passes, c.lanes, encode(salt)+"$"+encode(key))
}

func (c hashCost) hash(ctx context.Context, password string, salt []byte) (string, error) {
	select {
	case hashSlots <- struct{}{}:
		defer func() { <-hashSlots }()
	case <-ctx.Done():
		return "", ctx.Err()
	}
	// Normalize first, because keyboards encode accented letters in different ways.
	return c.format(salt, argon2.IDKey([]byte(norm.NFKC.String(password)), salt, c.passes, c.kibibytes, c.lanes, hashBytes)), nil
}

// hashNewPassword refuses a password that is too short or too long.
func hashNewPassword(ctx context.Context, password string) (string, error) {
	if n := utf8.RuneCountInString(password); n < MinPassword || n > maxPassword {
		return "", problem.New(problem.Invalid, "A password needs %d to %d characters, and this one has %d. A few unrelated words work well.", MinPassword, maxPassword, n)
	}
	salt := make([]byte, 16)
	rand.Read(salt)
	return currentCost.hash(ctx, password, salt)
}

func passwordMatches(ctx context.Context, password, hash string) (bool, error) {
	var cost hashCost
	var rest string
	if _, err := fmt.Sscanf(hash, hashFormat, &cost.kibibytes, &cost.passes, &cost.lanes, &rest); err != nil {
		return false, fmt.Errorf("read a password's hash: %w", err)
	}
	encodedSalt, _, _ := strings.Cut(rest, "$")
	salt, err := base64.RawStdEncoding.DecodeString(encodedSalt)
	if err != nil {
		return false, fmt.Errorf("read a password's salt: %w", err)
	}
	again, err := cost.hash(ctx, password, salt)
	return subtle.ConstantTimeCompare([]byte(again), []byte(hash)) == 1, err
}
