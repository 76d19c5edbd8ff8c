package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"text/tabwriter"
	"time"

	"caseload.example/caseload.git/internal/clock"
	"caseload.example/caseload.git/internal/service"
	"caseload.example/caseload.git/internal/service/account"
)

type userCommand struct {
	databaseFlags `embed:""`

	List   userListCommand   `cmd:"" help:"List the accounts."`
	Invite userInviteCommand `cmd:"" help:"Print a one-use link that makes an account."`
	Reset  userResetCommand  `cmd:"" help:"Print a one-use link that sets an account's password."`
	Delete userDeleteCommand `cmd:"" help:"Delete an account and all its progress."`
}

func (c *userCommand) withAccounts(do func(context.Context, *account.Service) error) error {
	if err := c.needData(); err != nil {
		return err
	}
	return c.use(func(ctx context.Context, db *database) error { return do(ctx, account.New(db.DB, clock.System{})) })
}

var errNoAccounts = errors.New("there are no accounts here. Start Caseload with --accounts and open the link that it prints, or check --data-dir and --database-url")

type userListCommand struct{}

func (userListCommand) Run(parent *userCommand) error {
	return parent.withAccounts(func(ctx context.Context, accounts *account.Service) error {
		members, err := accounts.Members(ctx)
		if err != nil {
			return err
		}
		if len(members) == 0 {
			return errNoAccounts
		}
		table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "NAME\tJOINED\tINVITES")
		for _, m := range members {
			fmt.Fprintf(table, "%s\t%s\t%s\n", m.Name, m.CreatedAt.Local().Format(time.DateOnly), map[bool]string{true: "yes", false: "no"}[m.CanInvite])
		}
		return table.Flush()
	})
}

type linkFlags struct {
	PublicURL publicURL `env:"CASELOAD_PUBLIC_URL" name:"public-url" placeholder:"URL" help:"The server's address. Without it, only the link's path is printed."`
}

// print puts the link alone on standard output, for scripts.
func (f linkFlags) print(link account.OneUseLink) {
	fmt.Println(link.URL(f.PublicURL.or("")))
	fmt.Fprintf(os.Stderr, "The link works once, until %s.\n", link.ExpiresAt.Local().Format("Jan 2, 15:04 MST"))
	if f.PublicURL.url == nil {
		fmt.Fprintln(os.Stderr, "Put the server's address in front of it, or give --public-url.")
	}
}

type userInviteCommand struct {
	linkFlags `embed:""`
}

func (c *userInviteCommand) Run(parent *userCommand) error {
	return parent.withAccounts(func(ctx context.Context, accounts *account.Service) error {
		link, err := accounts.OpenInvitation(ctx)
		if err != nil {
			return err
		}
		if link.Key == "" {
			return errNoAccounts
		}
		c.print(link)
		return nil
	})
}

type userResetCommand struct {
	Name      string `arg:"" help:"The account's name."`
	linkFlags `embed:""`
}

func (c *userResetCommand) Run(parent *userCommand) error {
	return parent.withAccounts(func(ctx context.Context, accounts *account.Service) error {
		user, err := accounts.Named(ctx, c.Name)
		if err != nil {
			return err
		}
		link, err := accounts.ResetLink(ctx, user)
		if err == nil {
			c.print(link)
		}
		return err
	})
}

type userDeleteCommand struct {
	Name string `arg:"" help:"The account's name."`
	Yes  bool   `env:"CASELOAD_YES" help:"Go ahead. It cannot be undone."`
}

func (c *userDeleteCommand) Run(parent *userCommand) error {
	if err := parent.needData(); err != nil {
		return err
	}
	return parent.withServices("", func(ctx context.Context, services *service.Set) error {
		user, err := services.Account.Named(ctx, c.Name)
		if err != nil {
			return err
		}
		if !c.Yes {
			return fmt.Errorf("this would erase %q and all their progress, for good. Add --yes to go ahead", user.Name)
		}
		if err := services.Backup.DeleteAccount(ctx, user); err != nil {
			return err
		}
		fmt.Printf("Deleted %q.\n", user.Name)
		return nil
	})
}
